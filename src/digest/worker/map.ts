// A file's map from the worker's notes: its ranges, each with the symbols that stand in it.
import type { Notes } from '../../facts/notes.ts';
import { without } from '../../facts/ranges.ts';
import { plural } from '../../facts/text.ts';
import { sizeOf } from '../listing/text.ts';
import { isBlank } from '../outline/source.ts';
import { rangeText } from '../outline/wording.ts';
import type { LineRange } from '../types.ts';
import { limitRows, said, summaryRow } from './words.ts';

interface Stretch {
  range: LineRange;
  about?: string;
}

/** Every line that the worker saw and that is not blank is in one of these. */
function stretchesOf({ parts, unseen }: Notes, rows: string[]): Stretch[] {
  const described = parts.flatMap(({ about, ranges }) => ranges.map((range) => ({ range, about })));
  const seen: LineRange = [1, unseen ? unseen[0] - 1 : rows.length];
  const gaps = described.map(({ range }) => range).reduce(without, [seen]);
  const rest = gaps.filter(([start, end]) => !rows.slice(start - 1, end).every(isBlank)).map((range) => ({ range }));
  return [...described, ...rest].sort((a, b) => a.range[0] - b.range[0]);
}

function rowOf({ range: [start, end], about }: Stretch, symbols: Notes['symbols'], most: number): string {
  const inside = symbols.filter(({ at }) => start <= at && at <= end).sort((a, b) => a.at - b.at);
  const names = inside.slice(0, most).map(({ name, at }) => `${at} ${name}`);
  if (inside.length > most) names.push(`[… ${plural(inside.length - most, 'name')}]`);
  return [`${rangeText(start, end)} ${about ? said(about) : '…'}`, ...names].join('; ');
}

/** Undefined if even the ranges alone take more than `chars`. */
export function workerMap(notes: Notes, rows: string[], chars: number): string | undefined {
  const head = `Map of the file, not its text (${plural(rows.length, 'line')}, ranges by the worker)`;
  const stretches = stretchesOf(notes, rows);
  for (const most of [Infinity, 16, 8, 4, 2, 1, 0]) {
    const body = stretches.map((stretch) => rowOf(stretch, notes.symbols, most));
    const all = [head, summaryRow(notes), ...body, ...limitRows(notes)];
    if (sizeOf(all) <= chars) return all.join('\n');
  }
  return undefined;
}
