// git log without patches: a row for each commit.
import { plural } from '../../facts/text.ts';
import type { Line } from '../lines.ts';
import { clip, firstRows, plain, sizeOf, sum } from '../listing/text.ts';
import { abbreviator, type Commit, commitAt, onelineAt } from './commit.ts';

export interface Logged extends Commit {
  /** What `--stat`, `--numstat`, `--name-status` or `--name-only` say of each file. */
  files: string[];
  /** The line that starts `3 files changed`. */
  total?: string;
}

export interface History {
  commits: Logged[];
  others: Line[];
}

/** A file's row without its padding and the bar of a `--stat`. */
function fileIn(text: string): string | undefined {
  const bar = text.startsWith(' ') ? text.lastIndexOf(' | ') : -1;
  if (bar > 0)
    return `${text.slice(0, bar).trim()} | ${text
      .slice(bar + 3)
      .trim()
      .replace(/ [+-]+$/, '')}`;
  if (/^ (create|delete|rename|mode) |^(?:[A-Z]\d*|[\d-]+\t[\d-]+|:\d{6} [^\t]+)\t/.test(text))
    return text.trim().replaceAll('\t', ' ');
  return /^\S+$/.test(text) ? text : undefined;
}

export function parseHistory(lines: Line[]): History {
  const texts = lines.map((line) => (line.cut ? '' : plain(line.text)));
  const history: History = { commits: [], others: [] };
  for (let index = 0; index < lines.length;) {
    const [line, text, last] = [lines[index]!, texts[index]!, history.commits.at(-1)];
    const commit = commitAt(texts, index, line.at) ?? onelineAt(text, line.at);
    const file = last && !commit && fileIn(text);
    if (commit) history.commits.push({ ...commit, files: [] });
    else if (file) last.files.push(file);
    else if (last && /^ \d+ files? changed/.test(text)) last.total = text.trim();
    else if (text || line.cut) history.others.push(line.cut ? line : { ...line, text });
    index += commit?.length ?? 1;
  }
  return history;
}

interface Detail {
  /** The most files named for one commit. */
  files: number;
  /** Whether a row has the date and the author. */
  about: boolean;
  width: number;
}

const details: Detail[] = [
  ...[Infinity, 20, 5, 0].map((files) => ({ files, about: true, width: 200 })),
  ...[200, 50].map((width) => ({ files: 0, about: false, width })),
];

function filesRow({ files, total }: Logged, most: number): string[] {
  const cut = files.length > most ? [`[… ${plural(files.length - most, 'file')}]`] : [];
  const parts = [...files.slice(0, most), ...cut, ...(total && files.length !== 1 ? [total] : [])];
  return most > 0 && parts.length > 0 ? [` ${parts.join(', ')}`] : [];
}

/** Each message in turn while they fit, less the lines that an earlier one has shown, such as trailers. */
function bodiesOf(commits: Logged[], chars: number): string[][] {
  const seen = new Set<string>();
  return commits.map(({ body }) => {
    const fresh = body.filter((text) => !seen.has(text));
    for (const text of fresh) if (text.length > 30) seen.add(text);
    const rows = fresh.map((text) => `  ${text}`);
    return (chars -= sizeOf(rows)) < 0 ? [] : rows;
  });
}

/** Every commit if they fit in `maxChars`, with their messages while the whole is within `chars`. */
export function historyRows(commits: Logged[], chars: number, maxChars: number): string[] {
  const short = abbreviator(commits);
  const blockOf = (commit: Logged, { files, about, width }: Detail) => {
    const { hash, refs, subject, date, author, merge } = commit;
    const byline = about ? [date, author, merge && `Merge: ${merge}`].filter(Boolean).join(' ') : '';
    const row = [short(hash), refs, clip(subject, width), byline && `| ${byline}`].filter(Boolean).join(' ');
    return [row, ...filesRow(commit, files)];
  };
  const room = maxChars - 100;
  const sizeWith = (detail: Detail) => sum(commits, (commit) => sizeOf(blockOf(commit, detail)));
  const detail = details.find((one) => sizeWith(one) <= room);
  const used = detail ?? details.at(-2)!;
  const blocks = commits.map((commit) => blockOf(commit, used));
  const size = sizeOf(blocks.flat());
  const bodies = bodiesOf(commits, detail ? Math.min(Math.max(chars - size, chars / 4), room - size) : 0);
  const all = blocks.flatMap(([row, ...files], index) => [row!, ...bodies[index]!, ...files]);
  // A history that cannot be listed is shown by its two ends.
  const rows = detail ? all : firstRows(all, Math.min(chars, room) - all.at(-1)!.length);
  const cuts = [
    [sum(commits, ({ body }) => body.length) - bodies.flat().length, 'message line'],
    [used.files === 0 ? sum(commits, ({ files }) => files.length) : 0, 'file name'],
    [used.about ? 0 : commits.filter(({ author }) => author).length, 'author line'],
  ] as const;
  const marks = cuts.filter(([count]) => count > 0).map(([count, what]) => ` [… ${plural(count, what)}]`);
  const gap = all.length - rows.length - 1;
  const end = detail ? [] : [...(gap > 0 ? [`[… ${plural(gap, 'commit')}]`] : []), all.at(-1)!];
  return [plural(commits.length, 'commit') + marks.join(''), ...rows, ...end];
}
