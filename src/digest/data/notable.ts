// Finds the few values that a sample would miss: those that report a failure, and those that few records have.
import { looksLikeError } from '../general/signals.ts';
import { clip, groupBy, sum } from '../listing/text.ts';
import { Column } from './columns.ts';
import { inline, listed } from './inline.ts';
import { type Fields, isFields, isKeyed, isNaming, pathTo, unquoted, type Value } from './value.ts';

/** Where a value stands. */
interface Place {
  value: Value;
  key: string | number;
  column: Column;
  parent?: Place;
}

interface Finding {
  place: Place;
  fails: boolean;
  /** The same for findings that say the same. */
  kind: string;
}

/** With fewer values than this, none is rare. */
const crowd = 20;
const nothing = /^(|0|0\.0+|null|false|none|ok|no|~)$/i;
const badState =
  /^(?:[45]\d\d|down|unhealthy|degraded|crash\w*|oom\w*|evicted|\w*backoff|timed?_?out|warn(ing)?|high)$/i;

function reportsFailure(key: string, scalar: string): boolean {
  const text = unquoted(scalar);
  if (/^@?(is_?)?(ok|success(ful)?|passed|healthy|ready|valid)$/i.test(key)) return /^false$/i.test(text);
  if (nothing.test(text)) return false;
  if (/(?:^|[_@-])(?:err|fail|exception|warning|exit_?code)|Error|Fail/.test(key) && !key.includes('-')) return true;
  if (/status|state|level|severity|phase|reason|health|conclusion|code$/i.test(key) && badState.test(text)) return true;
  return looksLikeError(text);
}

const formOf = (scalar: string) => scalar.slice(0, 80).replace(/[\da-f]*\d[\da-f]*/g, '0');

/** The values of a column that differ from nearly all the others: in themselves, in their form or in magnitude. */
function rareIn(column: Column): Set<string> {
  const { counts, size } = column;
  if (size < crowd) return new Set();
  const few = Math.max(1, size * 0.02);
  for (const classOf of [(value: string) => value, formOf]) {
    const classes = [...groupBy(counts.keys(), classOf).values()];
    const rare = classes.filter((values) => sum(values, (value) => counts.get(value)!) <= few).flat();
    if (rare.length > 0 && sum(rare, (value) => counts.get(value)!) <= size * 0.06 && classes.length <= 30) {
      return new Set(rare);
    }
  }
  const numbers = column.numbers() ?? [];
  const usual = Math.abs(Number(numbers[Math.floor((numbers.length - 1) * 0.9)]));
  return new Set(numbers.filter((value) => Number(value) > usual * 10));
}

function findingsIn(root: Value): Finding[] {
  const findings: Finding[] = [];
  const verdicts = new Map<Column, { rare: Set<string>; failing: Set<string> }>();
  const visit = (place: Place, name: string, isRareKey: boolean) => {
    const { value, column } = place;
    if (typeof value !== 'string') {
      const isList = Array.isArray(value) || isKeyed(value);
      for (const [key, inner] of value.entries()) {
        const child = column.child(isList ? undefined : (key as string));
        // A map of names, such as a package's dependencies, has nothing but rare keys.
        const rare =
          !isList && column.size >= crowd && child.size <= column.size * 0.02 + 1 && column.children.size < 40;
        visit({ value: inner, key, column: child, parent: place }, isList ? name : (key as string), rare || isRareKey);
      }
      return;
    }
    if (!verdicts.has(column)) {
      const failing = new Set([...column.counts.keys()].filter((scalar) => reportsFailure(name, scalar)));
      verdicts.set(column, { rare: rareIn(column), failing });
    }
    const { rare, failing } = verdicts.get(column)!;
    const fails = failing.has(value);
    if (fails || rare.has(value)) findings.push({ place, fails, kind: column.path + formOf(value) });
    else if (isRareKey) findings.push({ place, fails, kind: column.path });
  };
  visit({ value: root, key: '', column: new Column().add(root) }, '', false);
  return findings;
}

const pathOf = ({ key, parent }: Place): string =>
  !parent ? '' : typeof key === 'number' ? `${pathOf(parent)}[${key}]` : pathTo(pathOf(parent), key);

function nameOf(value: Value | undefined): string | undefined {
  if (!isFields(value) || isKeyed(value)) return undefined;
  const own = [...value].find(([key, inner]) => isNaming(key) && typeof inner === 'string')?.[1] as string | undefined;
  return own ? clip(own, 60) : nameOf(value.get('metadata'));
}

/** The list items that hold a place, innermost first. */
function itemsAround(place: Place | undefined): Place[] {
  const items: Place[] = [];
  for (; place; place = place.parent) if (isFields(place.value) && place.column.path.endsWith('[]')) items.push(place);
  return items;
}

const recordAround = (place: Place): Place => itemsAround(place)[0] ?? place;

function rowOf(record: Place, findings: Finding[], chars: number): string {
  const outer = itemsAround(record.parent).flatMap((item) => nameOf(item.value) ?? []);
  const head = pathOf(record) + (outer.length > 0 ? ` in ${outer.join(' in ')}` : '');
  const whole = inline(record.value, chars, 300);
  if (!isFields(record.value) || !whole.includes('[… ')) return `${head}: ${whole}`;
  // What was found, with the scalars beside it, must not be what is cut.
  const base = pathOf(record).length + 1;
  const chosen: Fields = new Map(findings.slice(0, 8).map(({ place }) => [pathOf(place).slice(base), place.value]));
  for (const holder of new Set([...findings.slice(0, 3).map(({ place }) => place.parent!), record])) {
    for (const [key, value] of isFields(holder.value) ? holder.value : []) {
      if (typeof value === 'string') chosen.set(pathTo(pathOf(holder), key).slice(base), value);
    }
  }
  return `${head} ${nameOf(record.value) ?? ''}`.trimEnd() + `, in part: ${inline(chosen, chars, 300)}`;
}

/**
 * A row for one record of each kind of finding, failures first and the rarest first, with the names of the others.
 * A lone value that `shape` already shows is left out.
 */
export function notableRows(root: Value, shape: string, chars: number): string[] {
  const isShown = ({ place }: Finding) =>
    itemsAround(place).length === 0 &&
    shape.includes(typeof place.key === 'number' ? (place.value as string) : `${place.key}: ${place.value as string}`);
  const findings = findingsIn(root)
    .filter((finding) => !isShown(finding))
    .sort((a, b) => +b.fails - +a.fails);
  const records = groupBy(findings, ({ place }) => recordAround(place));
  const kinds = [...groupBy(findings, ({ kind }) => kind).values()];
  const isProse = ({ place: { value } }: Finding) => (value as string).length > 200;
  const rank = (same: Finding[]) => (same[0]!.fails ? +isProse(same[0]!) : 2) * 1e9 + same.length;
  const rows: string[] = [];
  const shown = new Set<Place>();
  let room = chars - 60;
  for (const same of kinds.sort((a, b) => rank(a) - rank(b))) {
    const [first, ...others] = new Set(same.map(({ place }) => recordAround(place)).filter((one) => !shown.has(one)));
    if (!first) continue;
    if (!same[0]!.fails && room < chars / 2) break;
    const names = others.slice(0, 20).map((other) => nameOf(other.value) ?? pathOf(other));
    const alike = others.length > 0 ? ` [… ${others.length} alike: ${listed(names, 200, others.length)}]` : '';
    const row = rowOf(first, records.get(first)!, Math.min(400, chars / 3)) + alike;
    if (row.length >= room) break;
    room -= row.length + 1;
    rows.push(row);
    for (const record of [first, ...others]) shown.add(record);
  }
  const left = records.size - shown.size;
  return records.size === 0 ? [] : ['rare or failing:', ...rows, ...(left > 0 ? [`[… ${left} more]`] : [])];
}
