import { plural } from '../../../facts/text.ts';
import { shortened } from '../../general/long-line.ts';
import { shapeOf } from '../../general/shape.ts';
import { looksLikeError } from '../../general/signals.ts';
import type { Source } from '../source.ts';
import type { Contents, OutlineSymbol } from '../types.ts';
import { endsOf, stretchesOf } from './stretches.ts';

const maxKinds = 12;
const traceLine = /^(?:\s+\S|Caused by)/;

interface Recurring {
  first: number;
  last: number;
  count: number;
}

function errorsOf(rows: string[]): Recurring[] {
  const byShape = new Map<string, Recurring>();
  rows.forEach((row, index) => {
    if (!looksLikeError(row)) return;
    const shape = shapeOf(row);
    const { first = index + 1, count = 0 } = byShape.get(shape) ?? {};
    byShape.set(shape, { first, last: index + 1, count: count + 1 });
  });
  return [...byShape.values()];
}

/** A log's ends, and each kind of error where it first appears, with its trace. */
export function readLog({ rows }: Source): Contents {
  const errors = errorsOf(rows);
  const listed = errors.length > maxKinds ? [...errors.slice(0, maxKinds / 2), ...errors.slice(-maxKinds / 2)] : errors;
  const symbols = stretchesOf(rows);
  listed.forEach(({ first, last, count }, index) => {
    const stretch = symbols.find(({ end }) => first <= end)!;
    const limit = Math.min(stretch.end, (listed[index + 1]?.first ?? Infinity) - 1);
    let end = first;
    while (end < limit && traceLine.test(rows[end]!)) end++;
    const error: OutlineSymbol = { name: shortened(rows[first - 1]!.trim(), 130), kind: 'entry', start: first, end };
    if (count > 1) error.detail = `[… ${count - 1} more like it, the last on line ${last}]`;
    (stretch.children ??= []).push(error);
  });
  const lines = errors.reduce((sum, { count }) => sum + count, 0);
  const cut = errors.length > listed.length ? ` [… ${errors.length - listed.length} kinds not listed]` : '';
  const summary = lines > 0 ? [`${plural(lines, 'line')} like errors, of ${plural(errors.length, 'kind')}${cut}`] : [];
  return { about: [...summary, ...endsOf(rows, 1, 5, 160)].join('\n'), symbols };
}
