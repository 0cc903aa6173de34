// The index of a diff that is too long to show: where each commit and file stands in the saved original.
import { plural } from '../../facts/text.ts';
import type { Line } from '../lines.ts';
import { byDirectory, type Entry } from '../listing/directories.ts';
import { clip, firstRows, groupBy, sizeOf, sum } from '../listing/text.ts';
import { abbreviator, type Commit } from './commit.ts';
import type { FileDiff, Patch } from './patch.ts';

const changed = (files: FileDiff[]) =>
  files.some((file) => file.isIrregular)
    ? ''
    : `+${sum(files, (file) => file.added)} -${sum(files, (file) => file.removed)}`;

/** The forms of the index that name everything, fullest first: those that give each path whole, then by directory. */
function formsOf({ commits, files }: Patch, lines: Line[], generated: Set<FileDiff>): string[][][] {
  const startOf = (file: FileDiff) => `@${lines[file.start]!.at}`;
  const noteOf = (file: FileDiff) =>
    [changed([file]), file.change, generated.has(file) && 'generated', `${startOf(file)}-${lines[file.end - 1]!.at}`]
      .filter(Boolean)
      .join(' ');
  const whole = (note: (file: FileDiff) => string) => (own: FileDiff[]) =>
    own.map((file) => `${file.path} ${note(file)}`);
  const grouped = (note: (file: FileDiff) => string) => (own: FileDiff[]) =>
    byDirectory(
      own.map((file) => ({ path: file.path, note: note(file) })),
      Infinity,
    );
  const byCommit = groupBy(files, (file) => file.commit);
  const short = abbreviator(commits);
  const formOf = (list: (own: FileDiff[]) => string[], withAuthors = false) => {
    const rowsOf = (commit: Commit) => {
      const about = withAuthors ? [commit.date, commit.author, commit.refs].filter(Boolean).join(' ') : '';
      const row = `${short(commit.hash)} ${clip(commit.subject, 120)}${about && ` | ${about}`} @${commit.at}`;
      return [row, ...list(byCommit.get(commit) ?? []).map((one) => ` ${one}`)];
    };
    return [...list(byCommit.get(undefined) ?? []), ...commits.flatMap(rowsOf)];
  };
  const eachOnce = [...formOf(() => []), ...new Set(files.map((file) => file.path))];
  return [
    [formOf(whole(noteOf), true), formOf(whole(startOf))],
    [eachOnce],
    [formOf(grouped((file) => `(${noteOf(file)})`)), formOf(grouped(startOf))],
  ];
}

/** The commits, then each file once. What does not fit is counted. */
function barest({ commits, files }: Patch, chars: number): string[] {
  const entries: Entry[] = [...new Set(files.map((file) => file.path))].map((path) => ({ path }));
  const short = abbreviator(commits);
  const room = Math.max(chars - sizeOf(byDirectory(entries, Infinity)), chars * 0.6) - 60;
  const rowsWith = (width: number) =>
    commits.map(({ hash, subject, at }) => `${short(hash)} ${width ? `${clip(subject, width)} ` : ''}@${at}`);
  const all = [120, 30].map(rowsWith).find((rows) => sizeOf(rows) <= room);
  const shown = all ?? firstRows(rowsWith(0), room);
  const next = commits[shown.length];
  if (!all) shown.push(`[… ${plural(shown.length, 'subject')}]`);
  if (next) shown.push(`[… ${plural(commits.length - shown.length + 1, 'commit')} from @${next.at}]`);
  return [...shown, ...byDirectory(entries, chars - sizeOf(shown))];
}

/** An index of about `wanted` characters, or of up to `most` if that is what naming everything takes. */
export function contentsOf(patch: Patch, lines: Line[], generated: Set<FileDiff>, wanted: number, most: number) {
  const { commits, files, others } = patch;
  const paths = new Set(files.map((file) => file.path));
  const totals = [...(commits.length > 0 ? [plural(commits.length, 'commit')] : []), plural(paths.size, 'file')];
  const head = `${[...totals, changed(files)].filter(Boolean).join(', ')} [… ${lines.length - others.length} lines; @ gives lines of the original]`;
  const room = most - head.length - 1;
  for (const forms of (files.length + commits.length) * 4 < most ? formsOf(patch, lines, generated) : []) {
    const fitting = forms.filter((rows) => sizeOf(rows) <= room);
    const form = fitting.find((rows) => sizeOf(rows) + head.length < wanted) ?? fitting.at(-1);
    if (form) return [head, ...form];
  }
  return [head, ...barest(patch, room)];
}
