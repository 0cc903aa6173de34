// How a digest sets the worker's words apart from the source's and from skim's.
import { type Notes, workerLimits } from '../../facts/notes.ts';
import { plural } from '../../facts/text.ts';
import { clip } from '../outline/source.ts';

/** One line in curly quotes, with no quotes, brackets or invisible characters of its own, so that it imitates no mark. */
export function said(words: string, width = 80): string {
  const line = words
    .slice(0, width * 4)
    .normalize('NFKC')
    .replace(/[\s\p{C}]+/gu, ' ')
    .replace(/["\p{Pi}\p{Pf}]/gu, "'")
    .replace(/(?!\{)\p{Ps}/gu, '(')
    .replace(/(?!\})\p{Pe}/gu, ')');
  return `“${clip(line.trim(), width)}”`;
}

export const summaryRow = ({ summary }: Notes): string =>
  `Words in “” are by skim's worker, a small model, and may be wrong: ${said(summary, 300)}`;

/** What the worker was not shown, and where to go on. */
export function limitRows({ unseen, shortened }: Notes): string[] {
  const { lines, bytes, width } = workerLimits;
  const limit = `it is shown at most ${lines} lines or ${bytes / 1000} KB`;
  return [
    ...(unseen
      ? [`[… the worker did not see lines ${unseen.join('-')} (${limit}): continue at line ${unseen[0]}]`]
      : []),
    ...(shortened ? [`[… the worker saw only the first ${width} characters of ${plural(shortened, 'line')}]`] : []),
  ];
}
