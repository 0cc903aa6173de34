// Many values of one kind: a table of how they differ while that fits, else a sample and each field's values.
import { plural } from '../../facts/text.ts';
import { clip, firstRows, groupBy, sizeOf } from '../listing/text.ts';
import { Column } from './columns.ts';
import { inline, listed } from './inline.ts';
import { isFields, isNaming, keyText, pathTo, type Value } from './value.ts';

/** An item of a list by its index, or of a map by its key. */
export type Item = [key: string | number, value: Value];

const labelOf = (key: Item[0]) => (typeof key === 'number' ? `[${key}]` : keyText(key));

function cellsOf(value: Value, path = '', cells = new Map<string, string>()): Map<string, string> {
  if (isFields(value) && value.size > 0) for (const [key, inner] of value) cellsOf(inner, pathTo(path, key), cells);
  else if (Array.isArray(value) && value.length <= 4 && value.some(isFields)) {
    for (const [index, item] of value.entries()) cellsOf(item, `${path}[${index}]`, cells);
  } else cells.set(path, inline(value, 400, Infinity));
  return cells;
}

/** The first record in full, then the fields in which the others differ from it. */
function tableOf([first, ...rest]: Item[], width: number): string[] {
  const sample = `${labelOf(first![0])} ${inline(first![1], Math.max(1000, width * 3), width)}`;
  if (rest.length === 0) return [sample];
  const cells = [first!, ...rest].map(([, value]) => cellsOf(value));
  const paths = [...new Set(cells.flatMap((own) => [...own.keys()]))];
  const varying = paths.filter((path) => cells.some((own) => own.get(path) !== cells[0]!.get(path)));
  if (varying.length === 0) return [sample, `[… ${rest.length} identical]`];
  // Fields that always agree, such as a name and its label, share a column.
  const columns = [...groupBy(varying, (path) => cells.map((own) => own.get(path)).join('\n')).values()];
  const rowOf = (own: Map<string, string>) => columns.map(([path]) => clip(own.get(path!) ?? '', width)).join(' | ');
  return [
    sample,
    `${rest.length} like it but for ${columns.map((same) => same.join(' = ')).join(' | ')}`,
    ...rest.map(([key], index) => `${labelOf(key)} ${rowOf(cells[index + 1]!)}`),
  ];
}

/** A column's values: a range of numbers, each value with its count, or as many as fit. */
export function valuesOf(column: Column, chars: number): string {
  const { counts, size } = column;
  const numbers = counts.size > 8 && column.numbers();
  if (numbers) return `${numbers[0]} to ${numbers.at(-1)}${counts.has('null') ? `, null ×${counts.get('null')}` : ''}`;
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, chars / 2 + 1);
  const texts = commonest.map(([value, count]) => clip(value, 80) + (count > 1 ? ` ×${count}` : ''));
  const values = listed(texts, chars, counts.size);
  if (counts.size < size || !values.endsWith(' more]')) return values;
  return `${values}, last ${clip([...counts.keys()].at(-1)!, 60)}`;
}

function summaryOf(items: Item[], chars: number): string[] {
  const [key, first] = items[0]!;
  const rows = [`${labelOf(key)} ${inline(first, chars / 3, 120)}`];
  rows.push(`[… ${plural(items.length - 1, 'item')}] values over all ${items.length}:`);
  const all = new Column();
  for (const [, value] of items) all.add(value);
  const columns = all.leaves();
  const common = columns.filter((column) => column.size >= items.length / 10);
  const room = chars - sizeOf(rows) - 30;
  const names = new Column('keys');
  if (typeof key === 'string') for (const [name] of items) names.add(keyText(name as string));
  const isName = (column: Column) => column === names || isNaming(column.path.split('.').at(-1)!);
  const isFew = (column: Column) => column.counts.size <= 12;
  const ranked = [...(names.size > 0 ? [names] : []), ...common].slice(0, 200);
  ranked.sort((a, b) => +(b.counts.size > 1) - +(a.counts.size > 1));
  const allFit = (column: Column) => sizeOf([...column.counts.keys()]) < room / 3;
  const share = (column: Column) => (isName(column) && allFit(column) ? room / 2 : isFew(column) ? 160 : 80);
  const described = ranked.map((column) => `${column.path || '.'}: ${valuesOf(column, share(column))}`);
  const shown = firstRows(described, room);
  const left = columns.length + +(names.size > 0) - shown.length;
  return [...rows, ...shown, ...(left > 0 ? [`[… ${plural(left, 'field')}]`] : [])];
}

/** Rows for records, in about `chars` characters. */
export function recordRows(items: Item[], chars: number): string[] {
  if (items.length <= Math.min(chars / 12, 120)) {
    const kindOf = ([, value]: Item) => isFields(value) && (value.get('kind') ?? [...value.keys()].slice(0, 2).join());
    const kinds = [...groupBy(items, kindOf).values()];
    for (const width of [chars, 1000, 500, 200, 80].filter((one) => one <= chars)) {
      const rows = kinds.flatMap((own) => tableOf(own, width));
      if (rows.some((row) => /\[… \d\d+ items\]/.test(row))) break;
      if (sizeOf(rows) <= chars) return rows;
    }
  }
  return summaryOf(items, chars);
}
