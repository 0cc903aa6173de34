import { plural } from '../../facts/text.ts';
import { clip, firstRows, sizeOf } from '../listing/text.ts';
import { Column } from './columns.ts';
import { inline } from './inline.ts';
import { notableRows } from './notable.ts';
import { recordRows, valuesOf } from './records.ts';
import { type Fields, isFields, isKeyed, keyText, type Value } from './value.ts';

const indented = (rows: string[]) => rows.map((row) => ` ${row}`);

/** About what a value takes on one line. */
export function weightOf(value: Value): number {
  if (typeof value === 'string') return value.length + 1;
  let weight = 3;
  for (const [key, inner] of value.entries())
    weight += (typeof key === 'string' ? key.length + 1 : 0) + weightOf(inner);
  return weight;
}

function holdsRecords(value: Value): boolean {
  if (typeof value === 'string') return false;
  const inner = [...value.values()];
  return (
    ((Array.isArray(value) || isKeyed(value)) && inner.length > 2 && inner.some(isFields)) || inner.some(holdsRecords)
  );
}

/** A row for each field. The small ones are whole, and the big ones share what those leave. */
function fieldRows(fields: Fields, chars: number): string[] {
  const entries = [...fields].map(([key, value]) => ({ key, value, weight: weightOf(value), rows: [] as string[] }));
  let room = chars;
  for (const [index, entry] of entries.toSorted((a, b) => a.weight - b.weight).entries()) {
    entry.rows = rowsOf(`${keyText(entry.key)}: `, entry.value, Math.max(room / (entries.length - index), 40));
    room -= sizeOf(entry.rows);
  }
  const shown = firstRows(
    entries.map(({ rows }) => rows.join('\n')),
    chars * 1.1,
  ).length;
  const rows = entries.slice(0, shown).flatMap((entry) => entry.rows);
  return shown < entries.length ? [...rows, `[… ${plural(entries.length - shown, 'key')}]`] : rows;
}

function rowsOf(label: string, value: Value, chars: number): string[] {
  const room = Math.floor(chars - label.length);
  if (typeof value === 'string') return [label + clip(value, Math.max(room - 20, 40))];
  const isList = Array.isArray(value);
  const size = isList ? value.length : value.size;
  const weight = weightOf(value);
  if (weight <= room && (weight <= 400 || !holdsRecords(value))) return [label + inline(value, Infinity, Infinity)];
  if (room < 150) return [label + inline(value, room - 40, 40)];
  const under = (head: string, rows: string[]) => (head ? [head.trimEnd(), ...indented(rows)] : rows);
  if (!isList && !isKeyed(value)) return under(label, fieldRows(value, room * 0.95));
  const head = label + plural(size, isList ? 'item' : 'key');
  if (isList && value.every((item) => typeof item === 'string')) {
    return [`${head}: ${valuesOf(new Column().add(value).child(), Math.min(room - 120, 1500))}`];
  }
  if (size > 2) return under(head, recordRows([...value.entries()], room * 0.95 - 20));
  return under(
    head,
    [...value.values()].flatMap((item, index) => rowsOf(`[${index}] `, item, (room - 20) / size)),
  );
}

/** The shape of a value in at most `chars` characters, then what stands out in the part that the shape leaves out. */
export function shapeRows(root: Value, chars: number): string[] {
  const within = (room: number): string[] => {
    // Each part only aims at its share, so the whole may need a second try.
    for (let aim = room; aim > 100; aim *= 0.75) {
      const rows = rowsOf('', root, aim);
      if (sizeOf(rows) <= room) return rows;
    }
    return [clip(inline(root, 0, 20), 60)];
  };
  const rows = within(chars);
  if (!rows.some((row) => /\[… \d+ (?!chars)/.test(row))) return rows;
  const notable = notableRows(root, rows.join('\n'), chars * 0.55);
  return [...(sizeOf([...rows, ...notable]) <= chars ? rows : within(chars - sizeOf(notable))), ...notable];
}

/** What the address, author and place of a comment take beside it. */
const bylineChars = 200;

/** The characters of a value that are prose: long sentences anywhere, and the body of a comment however short. */
export function proseIn(value: Value, key?: string | number): number {
  if (typeof value === 'string') {
    if (key === 'body' && /\p{L} \p{L}/u.test(value)) return value.length + bylineChars;
    return value.length > 150 && /(?:\p{L}{2,20} ){5}/u.test(value) ? value.length : 0;
  }
  let chars = 0;
  for (const [name, inner] of value.entries()) chars += proseIn(inner, name);
  return chars;
}
