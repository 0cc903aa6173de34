import { isLoose, type Line } from '../lines.ts';
import type { Cuts } from './cuts.ts';
import { listPlaces, type Place } from './places.ts';

/** One report of a compiler or linter: the lines from `start` up to but not including `end`. */
export interface Diagnostic {
  start: number;
  end: number;
  /** Reports with the same key say the same thing. */
  key: string;
  /** Quoted from the report, for the mark. */
  name?: string;
  place?: Place;
}

export interface Grouping {
  examples: number;
  /** Characters for the places of one kind. */
  places: number;
}

/** Leaves the first reports of each kind in full, and after them one mark with the places of the others. */
export function groupDiagnostics(lines: Line[], diagnostics: Diagnostic[], grouping: Grouping, cuts: Cuts): void {
  const kinds = new Map<string, Diagnostic[]>();
  for (const diagnostic of diagnostics) {
    const kind = kinds.get(diagnostic.key);
    if (kind) kind.push(diagnostic);
    else kinds.set(diagnostic.key, [diagnostic]);
  }
  for (const kind of kinds.values()) {
    const rest = kind.slice(grouping.examples).filter(({ start, end }) => lines.slice(start, end).every(isLoose));
    if (rest.length === 0) continue;
    const example = kind[grouping.examples - 1]!;
    const places = listPlaces(
      rest.flatMap(({ place }) => place ?? []),
      grouping.places,
    );
    const what = `more ${example.name ?? 'like this'}${places}`;
    const mark = cuts.mark(example.end, what);
    for (const { start, end } of rest) cuts.take(start, end, mark);
    if (mark.cut !== rest.length) mark.text = `lines: ${rest.length} ${what}`;
  }
}
