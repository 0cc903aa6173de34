// The pipe commands' usage, stated once. The full parser takes it from here, for help and errors. A line with nothing
// wrong in it is read without that parser, which takes longer to load than the rest of a short pipe takes to run.
import { parseArgs } from 'node:util';
import { UsageError } from '../failure.ts';

interface Option {
  help: string;
  /** The name of its value, if it takes one. */
  value?: string;
  parse?: (value: string) => unknown;
}

export interface PipeCommand {
  description: string;
  /** The command to run, if it takes one. */
  operands?: '<command...>' | '[command...]';
  options: Record<string, Option>;
  load: () => Promise<{ default: (...args: never[]) => Promise<number> }>;
}

export function wholeNumberOf(value: string): number {
  if (!/^\d+$/.test(value)) throw new UsageError('It must be a whole number.');
  return Number(value);
}

const report = { help: 'print the saving on standard error' };

export const pipeCommands = {
  filter: {
    description: 'digest standard input; `cmd | skim` does the same',
    options: {
      command: { value: 'line', help: 'the command that wrote it, so that its filter applies' },
      'exit-code': { value: 'n', help: "that command's exit code", parse: wholeNumberOf },
      report,
    },
    load: () => import('../filter.ts'),
  },
  run: {
    description: "run a command, save its whole output, print a digest and exit with the command's code",
    operands: '<command...>',
    options: { report },
    load: () => import('../run.ts'),
  },
  slim: {
    description: 'Cleans and clamps output: `cmd | slim`, or `slim -- cmd args`, which exits with the same code.',
    operands: '[command...]',
    options: { report },
    load: () => import('../slim.ts'),
  },
} satisfies Record<string, PipeCommand>;

/** The arguments for the command's function; undefined if the line needs the full parser. */
function plainArguments({ operands, options }: PipeCommand, args: string[]): unknown[] | undefined {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const argv = args.slice(end + 1);
  if (argv.length > 0 ? !operands : operands === '<command...>') return undefined;
  try {
    const types = Object.entries(options).map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }]);
    const values = end === 0 ? {} : parseArgs({ args: args.slice(0, end), options: Object.fromEntries(types) }).values;
    const given = Object.entries(values).map(([name, value]) => [
      name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
      options[name]!.parse?.(String(value)) ?? value,
    ]);
    return [...(operands ? [argv] : []), Object.fromEntries(given)];
  } catch {
    return undefined;
  }
}

/** Runs the command and returns its exit code, unless the line needs the full parser. */
export async function runIfPlain(name: keyof typeof pipeCommands, args: string[]): Promise<number | undefined> {
  const command: PipeCommand = pipeCommands[name];
  const given = plainArguments(command, args);
  return given && (await command.load()).default(...(given as never[]));
}
