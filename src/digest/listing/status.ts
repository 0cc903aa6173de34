// git status in its long and short forms, and --name-status.
import type { Line } from '../lines.ts';
import type { Entry } from './directories.ts';
import type { ListingReader } from './listing.ts';

const section =
  /^(Changes to be committed|Changes not staged for commit|Unmerged paths|Untracked files|Ignored files):$/;
const long = /^\t(?:(modified|new file|deleted|renamed|copied|typechange|both \w+|\w+ by (?:us|them)): +)?(.+)/;
const short = /^(?:([ MTADRCU?!][MTADRCU?!m]|[MTADRCU] ) |([MTADRCU])\d*\t)(.+)/;

function entryOf(text: string): Entry {
  const [from, to] = text.split(/ -> |\t/).map((name) => name.replace(/^"(.*)"$/, '$1'));
  return to ? { path: to, note: `(from ${from})` } : { path: from! };
}

export const readStatus: ListingReader = (lines) => {
  const groups = new Map<string, Entry[]>();
  const others: Line[] = [];
  let title: string | undefined;
  let hints: Line | undefined;
  for (const line of lines) {
    const opened = section.exec(line.text)?.[1];
    const [, state, name] = (title && long.exec(line.text)) || [];
    const [, code, letter, shortName] = short.exec(line.text) ?? [];
    const heading = name ? title + (state ? `: ${state}` : '') : `"${code ?? letter}"`;
    const path = name ?? shortName;
    if (opened) title = opened;
    else if (path && !line.cut) {
      if (!groups.get(heading)?.push(entryOf(path))) groups.set(heading, [entryOf(path)]);
    } else if (title && line.text.startsWith('  (use "git ')) {
      if (!hints) others.push((hints = { text: 'hints', at: line.at, cut: 0 }));
      hints.cut!++;
    } else if (line.text || line.cut) others.push(line);
  }
  return { groups: [...groups].map(([heading, entries]) => ({ heading, entries })), others };
};
