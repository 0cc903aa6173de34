// What the digesters of structured output share: counts, sizes and clipping.
import { withoutEscapes } from '../general/terminal.ts';
import type { Line } from '../lines.ts';

/** Without colour, and without the CR of a CRLF. */
export function plain(text: string): string {
  const bare = text.includes('\x1b') ? withoutEscapes(text) : text;
  return bare.endsWith('\r') ? bare.slice(0, -1) : bare;
}

export const plainLines = (lines: Line[]): Line[] => lines.map((line) => ({ ...line, text: plain(line.text) }));

export const sum = <T>(items: Iterable<T>, value: (item: T) => number): number => {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
};

/** The length of the rows, each with its line end. */
export const sizeOf = (rows: string[]): number => sum(rows, (row) => row.length + 1);

/** The leading rows that fit. */
export function firstRows(rows: string[], chars: number): string[] {
  const end = rows.findIndex((row) => (chars -= row.length + 1) < 0);
  return end < 0 ? rows : rows.slice(0, end);
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** About `width` characters of the text, from `from` on. Never splits a surrogate pair. */
export function clip(text: string, width: number, from = 0): string {
  if (text.length <= width + 20) return text;
  const whole = (index: number) => (/[\udc00-\udfff]/.test(text.charAt(index)) ? index - 1 : index);
  const mark = (count: number) => (count > 0 ? `[… ${count} chars]` : '');
  const start = from < 20 ? 0 : whole(from);
  const end = whole(start + width);
  return mark(start) + text.slice(start, end) + mark(text.length - end);
}
