// Where a symbol that a line pattern found ends.
import { indentOf } from '../../lines.ts';
import type { Ending, LineSyntax } from '../language.ts';
import { isBlank } from '../source.ts';

export interface Opening {
  /** The first and last line of the pattern's match. */
  start: number;
  at: number;
  kind: string;
  ending: Ending;
  groups: Record<string, string | undefined>;
}

/** Fills the lines inside a long comment or string. */
export const continued = '\u0001';

const closer = /^\s*(?:[}\])]|end\b|<\/)/;
const goesOn = /^\s*(?:[{|>:=]|(?:where|rescue|ensure|else|catch|with|throws)\b)/;
const reopens = /(?:[{([:,]|=>?|\bstruct)\s*$/;

function endOfIndent({ start, at }: Opening, rows: string[], { leading, aside }: LineSyntax): number {
  const indent = indentOf(rows[start - 1]!);
  let end = at;
  let previous = at;
  for (let line = at + 1; line <= rows.length; line++) {
    const row = rows[line - 1]!;
    if (isBlank(row)) continue;
    const own = indentOf(row);
    if (row.startsWith(continued)) {
      if (end === previous) end = line;
    } else if (own > indent || (own === indent && goesOn.test(row))) {
      end = line;
    } else if (own === indent && closer.test(row)) {
      end = line;
      if (!reopens.test(row) && !/^\s*\)[^;]*$/.test(row)) break;
    } else if (!leading?.test(row) && !aside?.test(row)) break;
    previous = line;
  }
  return end;
}

/** The last line of each symbol. `leads` has the first line of each, with its comments. */
export function endLines(openings: Opening[], leads: number[], rows: string[], syntax: LineSyntax): number[] {
  const levelOf = ({ groups }: Opening) => groups.level?.length ?? 0;
  return openings.map((opening, index) => {
    const { ending, at } = opening;
    if (ending === 'indent') return endOfIndent(opening, rows, syntax);
    const stops = (other: Opening) => other.ending === ending && levelOf(other) <= levelOf(opening);
    let next = index + 1;
    while (next < openings.length && !stops(openings[next]!)) next++;
    let end = (leads[next] ?? rows.length + 1) - 1;
    if (ending !== 'next') for (let line = at; line < end; line++) if (ending.test(rows[line - 1]!)) return line;
    while (end > at && isBlank(rows[end - 1])) end--;
    return Math.max(end, at);
  });
}
