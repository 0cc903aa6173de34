// What comes back when the agent reads the parts of a mapped file that it needs.
import { rangeLines } from '../cost/outlook.ts';
import { countNewlines } from '../facts/text.ts';
import type { Hidden } from './sight.ts';

/** A range around each offset, `span` lines longer than usual. `chars` counts the line numbers too. */
export function rangesAround({ text, change }: Hidden, offsets: number[], span = 0): { text: string; chars: number } {
  const rows = text.split('\n');
  const length = rangeLines + span;
  const wanted = new Set<number>();
  for (const offset of offsets) {
    const line = countNewlines(text.slice(0, Math.max(0, offset)));
    const start = Math.max(0, Math.min(line - Math.floor(length / 2), rows.length - length));
    for (let row = start; row < start + length; row++) wanted.add(row);
  }
  const read = rows.filter((_, row) => wanted.has(row));
  const part = read.join('\n');
  const numbering = Math.max(0, change.before - text.length) / rows.length;
  return { text: part, chars: Math.round(part.length + read.length * numbering) };
}

/** The size of a range that could be anywhere in the file. */
export const typicalRangeChars = ({ text, change }: Hidden): number =>
  Math.round(Math.max(change.before, text.length) * Math.min(1, rangeLines / (countNewlines(text) + 1)));
