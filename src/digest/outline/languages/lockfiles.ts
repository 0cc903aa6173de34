import { plural } from '../../../facts/text.ts';
import type { Language } from '../language.ts';
import type { OutlineSymbol } from '../types.ts';

/** What follows the packages is a list of direct dependencies if it is this short, and else a second list of them all. */
const longestEnd = 100;

/** Around the packages stand the format's version, the project's name and the ranges that it asks for. */
function summary(symbols: OutlineSymbol[], rows: string[]): string {
  const quoted = (from: number, to: number) => {
    const text = rows
      .slice(from, to)
      .filter((row) => !row.startsWith('#'))
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim();
    return /\w/.test(text) ? [`lines ${from + 1}-${to}: ${text}`] : [];
  };
  const [first, last] = [symbols[0]!.start - 1, symbols.at(-1)!.end];
  const end = rows.length - last <= longestEnd ? quoted(last, rows.length) : [];
  return [plural(symbols.length, 'locked package'), ...quoted(0, first), ...end].join('\n');
}

const lockfile = (tool: string, files: RegExp, pattern: RegExp, ends: 'indent' | 'next' = 'indent'): Language => ({
  name: `${tool} lockfile`,
  extensions: [],
  files,
  lines: { rules: [['entry', pattern, ends]] },
  summary,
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
