// du: what matters is what is biggest.
import { plural } from '../../facts/text.ts';
import type { Line } from '../lines.ts';
import { firstRows } from './text.ts';

export interface Sizes {
  rows: { text: string; size: number }[];
  others: Line[];
}

export function readSizes(lines: Line[]): Sizes {
  const sizes: Sizes = { rows: [], others: [] };
  for (const line of lines) {
    const [, number, unit] = /^ *(\d+(?:[.,]\d+)?)([KMGTP]?)B?\t[^\t]+$/i.exec(line.text) ?? [];
    const size = Number(number?.replace(',', '.')) * 1024 ** (unit ? 'KMGTP'.indexOf(unit.toUpperCase()) + 1 : 0);
    if (number && !line.cut) sizes.rows.push({ text: line.text, size });
    else sizes.others.push(line);
  }
  return sizes;
}

export function biggestRows({ rows }: Sizes, chars: number): string[] {
  const texts = rows.toSorted((a, b) => b.size - a.size).map(({ text }) => text);
  const shown = firstRows(texts, chars - 40);
  const left = rows.length - shown.length;
  return left > 0 ? [...shown, `[… ${plural(left, 'entry', 'entries')}, none bigger]`] : shown;
}
