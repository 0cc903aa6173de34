import type { Language } from '../language.ts';
import { counted } from '../wording.ts';

const lockfile = (tool: string, files: RegExp, pattern: RegExp, ends: 'indent' | 'next' = 'indent'): Language => ({
  name: `${tool} lockfile`,
  extensions: [],
  files,
  lines: { rules: [['entry', pattern, ends]] },
  summary: (symbols) => counted(symbols.length, 'locked package'),
  data: true,
});

export const lockfiles: Language[] = [
  lockfile(
    'npm',
    /^(package-lock|npm-shrinkwrap)\.json$/,
    /[ \t]+"(?:node_modules\/)?(?<name>[^"\n]+)": \{(?=\n(?:\s+"name".*\n)?\s+"version": "(?<detail>[^"\n]+))/,
  ),
  lockfile('yarn', /^yarn\.lock$/, /"?(?<name>@?[^@\s"]+)@.*:(?=\n +version:? "?(?<detail>[^"\n]+))/),
  lockfile('pnpm', /^pnpm-lock\.yaml$/, / {2}'?\/?(?<name>@?[^@\s']+)[@/](?<detail>\d[^(:'\n]*).*:(?=\n +resolution)/),
  lockfile('bun', /^bun\.lock$/, / {4}"(?<name>[^"\n]+)": \["@?[^@\n]+@(?<detail>[^"\n]+)/),
  lockfile(
    'toml',
    /^(cargo|poetry|uv|pdm)\.lock$/,
    /\[\[package\]\]\nname = "(?<name>[^"\n]+)"(?:\nversion = "(?<detail>[^"\n]+))?/,
    'next',
  ),
  lockfile('composer', /^composer\.lock$/, / {8}\{\n +"name": "(?<name>[^"\n]+)",\n +"version": "(?<detail>[^"\n]+)/),
  lockfile('pipenv', /^pipfile\.lock$/, / {8}"(?<name>[^"\n]+)": \{(?=[^{}]*"version": "==(?<detail>[^"\n]+))/),
  lockfile('bundler', /^(gemfile\.lock|gems\.locked)$/, / {4}(?<name>[\w.-]+) \((?<detail>[^)\n]+)\)/),
  lockfile('mix', /^mix\.lock$/, / {2}"(?<name>\w+)": \{:\w+, (?::\w+, )?"(?<detail>[^"\n]+)/),
  lockfile('go', /^go(\.work)?\.sum$/, /(?<name>\S+) (?<detail>v[^\s/]+)(?: .*\n\k<name> \k<detail>)?/),
];
