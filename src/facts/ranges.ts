import type { LineRange } from './call.ts';

/** What is left of ordered ranges once another is taken out. */
export const without = (ranges: LineRange[], [from, to]: LineRange): LineRange[] =>
  ranges
    .flatMap(([start, end]): LineRange[] => [
      [start, Math.min(end, from - 1)],
      [Math.max(start, to + 1), end],
    ])
    .filter(([start, end]) => start <= end);

/** Wherever the lines of ordered ranges can be after `lines` lines were added (or, if negative, removed) somewhere. */
export function widened(ranges: LineRange[], lines: number): LineRange[] {
  const merged: LineRange[] = [];
  for (const [start, end] of ranges) {
    const range: LineRange = [Math.max(1, start + Math.min(0, lines)), end + Math.max(0, lines)];
    const last = merged.at(-1);
    if (last && last[1] + 1 >= range[0]) last[1] = range[1];
    else merged.push(range);
  }
  return merged;
}
