// Programs that only run another, such as `npx` and `timeout`.

interface Wrapper {
  /** Its options that take a value. */
  valued?: string[];
  /** How many operands of its own come before the command. */
  operands?: number;
}

const wrappers = new Map<string, Wrapper>(
  Object.entries({
    env: { valued: ['-u', '--unset', '-C', '--chdir'] },
    sudo: { valued: ['-u', '-g', '--user'] },
    time: { valued: ['-f', '-o'] },
    timeout: { valued: ['-k', '-s', '--signal', '--kill-after'], operands: 1 },
    gtimeout: { valued: ['-k', '-s'], operands: 1 },
    nice: { valued: ['-n'] },
    nohup: {},
    stdbuf: { valued: ['-i', '-o', '-e'] },
    command: {},
    exec: {},
    xargs: { valued: ['-n', '-P', '-I', '-L', '-d', '-s'] },
    'xvfb-run': { valued: ['-s', '-n'] },
    'cross-env': {},
    npx: { valued: ['-p', '--package', '-w', '--workspace'] },
    bunx: {},
    pnpx: {},
    uvx: { valued: ['--from', '--with', '--python', '-p'] },
    'npm exec': { valued: ['-p', '--package', '-w', '--workspace'] },
    'pnpm exec': {},
    'pnpm dlx': {},
    'yarn exec': {},
    'yarn dlx': {},
    'bun x': {},
    'uv run': { valued: ['--with', '--python', '-p', '--project', '--directory', '--extra', '--group', '--package'] },
    'poetry run': {},
    'pipenv run': {},
    'pdm run': {},
    'hatch run': {},
    'pipx run': { valued: ['--spec'] },
    'conda run': { valued: ['-n', '--name', '-p', '--prefix'] },
    'bundle exec': {},
    'composer exec': {},
    'go tool': {},
  }),
);

/** `./node_modules/.bin/jest@29` and `JEST.CMD` are both `jest`. */
export const programOf = (word: string): string =>
  word
    .replace(/^.*[/\\]/s, '')
    .replace(/^(.+)\.(?:exe|cmd|bat)$/i, (_, name: string) => name.toLowerCase())
    .replace(/(?<=.)@[\w.^~-]+$/, '');

export const assignmentOf = (word: string): [name: string, value: string] | undefined =>
  /^([A-Za-z_]\w*)=(.*)$/s.exec(word)?.slice(1) as [string, string] | undefined;

/** Where in `argv` the wrapped command starts; 0 if `argv` is no wrapper. */
export function wrappedAt([program = '', ...args]: string[]): number {
  if (/^(python[\d.]*|py)$/.test(program)) {
    const flag = args.findIndex((arg) => arg === '-m' || !/^-[A-Za-bd-z]/.test(arg));
    return args[flag] === '-m' ? flag + 2 : 0;
  }
  if (program === 'node' || program === 'php') return /(^|[/\\])\.?bin[/\\][\w-]+$/.test(args[0] ?? '') ? 1 : 0;
  const long = wrappers.get(`${program} ${args[0]}`);
  const wrapper = long ?? wrappers.get(program);
  if (!wrapper) return 0;
  let operands = wrapper.operands ?? 0;
  for (let at = long ? 1 : 0; at < args.length; at++) {
    const arg = args[at]!;
    if (wrapper.valued?.includes(arg)) at++;
    else if (!arg.startsWith('-') && !assignmentOf(arg) && operands-- === 0) return at + 1;
  }
  return 0;
}
