import type { DiffOptions } from '../../generated/policy.ts';
import { withoutColours } from '../general/terminal.ts';
import type { Line } from '../lines.ts';
import { plain, sum } from '../listing/text.ts';
import { namesFile } from './asked.ts';
import type { FileDiff } from './patch.ts';

/** Hunks that take less than this are cheaper to show than to fetch. */
const leastChars = 600;

/** The files whose hunks nobody wrote by hand, less those that the command asks for by name. */
export async function generatedAmong(files: FileDiff[], lines: Line[], options: DiffOptions, argv: string[] = []) {
  const isBig = ({ hunks, end }: FileDiff) => sum(lines.slice(hunks, end), (line) => line.text.length + 1) > leastChars;
  const candidates = files.filter(
    (file) => !file.isIrregular && isBig(file) && !argv.some((word) => namesFile(word, file)),
  );
  const globs = options.generated ?? [];
  const { Minimatch } = globs.length > 0 && candidates.length > 0 ? await import('minimatch') : {};
  const matchers = Minimatch
    ? globs.map((glob) => new Minimatch(glob, { dot: true, nocase: true, matchBase: true }))
    : [];
  const markers = [options.markers ?? []].flat().map((marker) => new RegExp(marker));
  // A marker counts only at the top of the file, and not if the change takes it away.
  const isMarked = ({ hunks, end }: FileDiff) =>
    /^@@ \S+ \+1\b/.test(plain(lines[hunks]!.text)) &&
    lines
      .slice(hunks + 1, Math.min(end, hunks + 6))
      .map((line) => plain(line.text.slice(0, 300)))
      .some((text) => !text.startsWith('-') && markers.some((marker) => marker.test(text.slice(1))));
  const isNamed = ({ path }: FileDiff) => matchers.some((matcher) => matcher.match(path.replace(/^(\.{0,2}\/)+/, '')));
  return new Set(candidates.filter((file) => file.change === 'Binary' || isNamed(file) || isMarked(file)));
}

/** The diff with one mark in place of the hunks of each of `shed`. All else is as it was, but for git's colours. */
export function withoutHunks(lines: Line[], shed: Set<FileDiff>, isColoured: boolean): Line[] {
  const parts: Line[][] = [];
  let from = 0;
  for (const { hunks, end, added, removed } of shed) {
    const wording = `[… {n} generated lines, +${added} -${removed}: ${lines[hunks]!.at}-${lines[end - 1]!.at}]`;
    parts.push(lines.slice(from, hunks), [{ text: '', at: lines[hunks]!.at, cut: end - hunks, wording }]);
    from = end;
  }
  const kept = [...parts, lines.slice(from)].flat();
  return isColoured ? kept.map((line) => ({ ...line, text: withoutColours(line.text) })) : kept;
}
