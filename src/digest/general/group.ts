import { isLoose, type Line } from '../lines.ts';
import type { Cuts } from './cuts.ts';
import { groupedBy } from './families.ts';
import { listPlaces, type Place } from './places.ts';

/** One report of a compiler or linter: the lines from `start` up to but not including `end`. */
export interface Diagnostic {
  start: number;
  end: number;
  /** Quoted from the report, for the mark. */
  name?: string;
  place?: Place;
}

export interface Grouping {
  examples: number;
  /** Characters for the places of one kind. */
  places: number;
}

/** A longer name is a whole message, which the example has just given. */
const longestName = 45;
const briefPlaces = 60;

/** Cuts `others` and leaves one mark after `example`, with their places in up to `room` characters. */
export function foldDiagnostics(
  lines: Line[],
  example: Diagnostic,
  others: Diagnostic[],
  room: number,
  cuts: Cuts,
): void {
  const rest = others.filter(({ start, end }) => lines.slice(start, end).every(isLoose));
  if (rest.length === 0) return;
  const places = rest.flatMap(({ place }) => place ?? []);
  const mark = cuts.mark(example.end, '');
  for (const { start, end } of rest) cuts.take(start, end, mark);
  const name = example.name && example.name.length <= longestName ? example.name : 'like this';
  const what = `${mark.cut === rest.length ? '' : `lines: ${rest.length} `}more ${name}`;
  mark.text = what + listPlaces(places, room);
  if (room > briefPlaces) mark.brief = what + listPlaces(places, briefPlaces);
}

/** Leaves the first reports with each `key` in full, and after them one mark with the places of the others. */
export function groupDiagnostics(
  lines: Line[],
  diagnostics: (Diagnostic & { key: unknown })[],
  { examples, places }: Grouping,
  cuts: Cuts,
): void {
  for (const kind of groupedBy(diagnostics, ({ key }) => key)) {
    if (kind.length > examples) foldDiagnostics(lines, kind[examples - 1]!, kind.slice(examples), places, cuts);
  }
}
