// For files that are one record or event after another.
import { clip } from '../source.ts';
import type { OutlineSymbol } from '../types.ts';

const stretches = 8;

/** The lines from `first` on in even ranges, each named by how it starts: a way into a file that is sorted or timed. */
export function stretchesOf(rows: string[], first = 1): OutlineSymbol[] {
  const size = Math.max(50, Math.ceil((rows.length - first + 1) / stretches));
  const symbols: OutlineSymbol[] = [];
  for (let start = first; start <= rows.length; start += size) {
    const name = clip(rows[start - 1]!.trim(), 44) || '…';
    symbols.push({ name, kind: 'block', start, end: Math.min(rows.length, start + size - 1) });
  }
  return symbols;
}

/** The first and last lines, each after its number. */
export function endsOf(rows: string[], head: number, tail: number, width: number): string[] {
  const quote = (from: number, to: number) =>
    rows.slice(from, to).map((row, index) => `line ${from + index + 1}: ${clip(row, width)}`);
  return [...quote(0, head), ...quote(Math.max(head, rows.length - tail), rows.length)];
}
