import { groupBy } from '../listing/text.ts';
import { Kind, shareOf, type Tokens } from './tokens.ts';

/** The indexes, in order, of lines that differ only in numbers, names or times. */
export type Family = number[];

/** This many different words in one place make it a place for names. */
const fewestNames = 5;
const mostShapesMerged = 20_000;
/** A place with no more usual values than this holds a state, such as an HTTP status. */
const mostStates = 3;
const mostMeasured = 5000;

export const groupedBy = <Item, Key>(items: Item[], keyOf: (item: Item) => Key): Item[][] => [
  ...groupBy(items, keyOf).values(),
];

/** Joins shapes such as `Compiling serde *` and `Compiling libc *`, where a name is a plain word. */
function mergeOverNames(tokens: Tokens, families: Family[]): Family[] {
  if (families.length > mostShapesMerged) return families;
  const votes = new Map<number, number>();
  const large = new Map(
    families.filter(({ length }) => length >= fewestNames).map((one) => [tokens.shape[one[0]!], one]),
  );
  const hasNames = (family: Family | undefined, position: number) =>
    family &&
    tokens.kind[tokens.first[family[0]!]! + position] === Kind.name &&
    !valuesAt(tokens, family.slice(0, 50), position, fewestNames - 1);
  const keys = families.map((family) => {
    const line = family[0]!;
    const [first, shape] = [tokens.first[line]!, tokens.shape[line]!];
    const own = [shape];
    votes.set(shape, (votes.get(shape) ?? 0) + 1);
    for (let position = Math.min(tokens.countIn(line), 16) - 1; position >= 0; position--) {
      // A lone word that recurs is a label.
      if (tokens.kind[first + position] !== Kind.word || (tokens.countIn(line) === 1 && family.length > 3)) continue;
      const key = (shape - shareOf(tokens.hash[first + position]!, position) + shareOf(0, position)) | 0;
      own.push(key);
      votes.set(key, (votes.get(key) ?? 0) + (position > 0 && hasNames(large.get(key), position) ? fewestNames : 1));
    }
    return own;
  });
  const chosen = keys.map((own) => {
    const best = own.reduce((best, key) => (votes.get(key)! > votes.get(best)! ? key : best));
    return votes.get(best)! >= fewestNames ? best : own[0];
  });
  return groupedBy([...families.keys()], (nth) => chosen[nth]).map((group) =>
    group.length === 1 ? families[group[0]!]! : group.flatMap((nth) => families[nth]!).sort((a, b) => a - b),
  );
}

/** How often each value stands at one place in a family's lines; undefined if there are more than `most`. */
function valuesAt(tokens: Tokens, family: Family, position: number, most: number): Map<number, number> | undefined {
  const counts = new Map<number, number>();
  let [value, run] = [tokens.hash[tokens.first[family[0]!]! + position]!, 0];
  for (const line of family) {
    const next = tokens.hash[tokens.first[line]! + position]!;
    if (next !== value) {
      if (counts.set(value, (counts.get(value) ?? 0) + run).size > most) return undefined;
      value = next;
      run = 0;
    }
    run++;
  }
  return counts.set(value, (counts.get(value) ?? 0) + run).size > most ? undefined : counts;
}

/** The line whose number at one place dwarfs nearly all the others: the slow request, the huge file. Or the one below zero. */
function giantAt(tokens: Tokens, family: Family, position: number): number | undefined {
  if (family.length > mostMeasured || tokens.kind[tokens.first[family[0]!]! + position] !== Kind.number)
    return undefined;
  if (valuesAt(tokens, family, position, 3)) return undefined;
  if (!/^[\d.]+[a-z]{0,2}$/i.test(tokens.textOf(family[0]!, position))) return undefined;
  const sizes = Float64Array.from(family, (line) => parseFloat(tokens.textOf(line, position)) || 0);
  const sorted = sizes.toSorted();
  if (family.length >= 30 && sorted[0]! < 0 && sorted[2]! >= 0) return family[sizes.indexOf(sorted[0]!)];
  const [usual, most] = [sorted[Math.floor(family.length * 0.9) - 1]!, sorted.at(-1)!];
  return usual > 0 && most > usual * 10 ? family[sizes.indexOf(most)] : undefined;
}

/** The few values that nearly all of a family have at one place, if there are such and some line has another. */
function usualAt(tokens: Tokens, family: Family, position: number): number[] | undefined {
  const counts = valuesAt(tokens, family, position, Math.min(family.length / 8 + 3, 100));
  if (!counts || counts.size === 1) return undefined;
  const usual = [...counts].filter(([, count]) => count * 10 > family.length);
  const covered = usual.reduce((sum, [, count]) => sum + count, 0);
  const isTime = /\d:\d\d|\dm?s$|%$/.test(tokens.textOf(family[0]!, position));
  if (isTime || usual.length > mostStates || covered < family.length * 0.88) return undefined;
  return covered < family.length ? usual.map(([value]) => value) : undefined;
}

/** Sets apart the lines with a rare state or a giant number, which would otherwise hide among their like. */
export function splitOffOddOnes(tokens: Tokens, family: Family): Family[] {
  if (family.length < 10) return [family];
  const oddities = new Map<number, number>();
  for (let position = tokens.countIn(family[0]!) - 1; position >= 0; position--) {
    const giant = giantAt(tokens, family, position);
    if (giant !== undefined) oddities.set(giant, giant);
    const usual = usualAt(tokens, family, position);
    for (const line of usual ? family : []) {
      const value = tokens.hash[tokens.first[line]! + position]!;
      if (!usual!.includes(value)) oddities.set(line, shareOf(value, position));
    }
  }
  return oddities.size > 0 ? groupedBy(family, (line) => oddities.get(line)) : [family];
}

/** The lines at `indexes` by shape. With `overWords`, a plain word that varies like a name counts as one. */
export function shapesOf(tokens: Tokens, indexes: number[], overWords: boolean): Family[] {
  const shapes = groupedBy(indexes, (line) => tokens.shape[line]! >> 1);
  return overWords ? mergeOverNames(tokens, shapes) : shapes;
}

/** Sorts the lines at `indexes` into families. */
export const familiesOf = (tokens: Tokens, indexes: number[]): Family[] =>
  shapesOf(tokens, indexes, true).flatMap((family) => splitOffOddOnes(tokens, family));

/** What the lines of a family have in common. */
export interface Template {
  /** How many words are the same in all. */
  words: number;
  /** The first place at which their names differ, if any does. */
  namesAt?: number;
  /** Whether any number differs. */
  varies: boolean;
}

export function templateOf(tokens: Tokens, family: Family): Template {
  const template: Template = { words: 0, varies: false };
  const first = tokens.first[family[0]!]!;
  for (let position = 0; position < tokens.countIn(family[0]!); position++) {
    const kind = tokens.kind[first + position];
    const differs = !valuesAt(tokens, family, position, 1);
    if (kind === Kind.number) template.varies ||= differs;
    else if (differs) template.namesAt ??= position;
    else if (kind === Kind.word && /\p{L}/u.test(tokens.textOf(family[0]!, position))) template.words++;
  }
  return template;
}
