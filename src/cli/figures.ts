// How the accounts print their numbers.
import type { Prices } from '../cost/prices.ts';
import { shortPath, table, widthsOf } from './format.ts';

/** Small sums keep two significant figures. */
export function dollars(amount: number): string {
  const size = Math.abs(amount);
  const digits = size === 0 || size >= 0.1 ? 2 : Math.min(6, 1 - Math.floor(Math.log10(size)));
  return `${amount < 0 ? '-' : ''}$${size.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits })}`;
}

export const whole = (count: number): string => (Math.round(count) || 0).toLocaleString('en-US');

export const percent = (share: number, digits = 1): string => `${(share * 100).toFixed(digits)}%`;

export const verdict = (net: number): string =>
  net === 0 ? 'even' : `${dollars(Math.abs(net))} ${net > 0 ? 'ahead' : 'behind'}`;

/** A table whose columns, after the first, are numbers. */
export function figuresTable(rows: string[][]): string {
  const widths = widthsOf(rows);
  return table(rows.map((row) => row.map((cell, column) => (column > 0 ? cell.padStart(widths[column]!) : cell))));
}

export const bar = (share: number, width: number, mark = '█'): string => mark.repeat(Math.round(share * width));

export const sections = (...parts: (string | false)[]): string => parts.filter(Boolean).join('\n\n');

export function pricesNote({ asOf, file }: Prices, assumptions: string[]): string {
  const source = `List prices of ${asOf}${file ? `, and yours in ${shortPath(file)}` : ''}`;
  return `${[source, ...assumptions].join('; ')}.`;
}
