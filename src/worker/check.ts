// Holds a reply against the source: what is misplaced is moved, and what is not there is dropped.
import type { LineRange } from '../facts/call.ts';
import type { Notes, Part, Row, Task } from '../facts/notes.ts';
import { without } from '../facts/ranges.ts';
import type { Excerpt } from './excerpt.ts';
import type { Quote, Reply } from './replies.ts';

const nearLines = 30;
const longestName = 100;
/** A shorter piece of a line could be found almost anywhere. */
const shortestPiece = 8;

const nearestFirst = (rows: Row[], line: number): Row[] =>
  rows.toSorted((a, b) => Math.abs(a.at - line) - Math.abs(b.at - line));

/** Lower for a line that is more likely to define a name than to use it. */
const depthOf = ({ text }: Row): number => (/^\s*(\/\/|\/?\*|#|--|;|!|%)/.test(text) ? 1000 : text.search(/\S/));

function lineOfSymbol(name: string, line: number, rows: Row[]): number | undefined {
  if (name.length > longestName || !/[\p{L}\p{N}]/u.test(name)) return undefined;
  const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  // Scripts without spaces have no word boundaries to go by.
  const letter = String.raw`[\w\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]`;
  const word = new RegExp(`(?<!${letter})${literal}(?!${letter})`, 'u');
  const found = nearestFirst(
    rows.filter(({ text }) => text.includes(name) && word.test(text)),
    line,
  );
  if (found[0]?.at === line) return line;
  const near = found.filter(({ at }) => Math.abs(at - line) <= nearLines);
  return (near.length > 0 ? near : found).sort((a, b) => depthOf(a) - depthOf(b))[0]?.at;
}

function lineOfQuote({ line, text }: Quote, rows: Row[]): number | undefined {
  const piece = text.replace(`${line}\t`, '').trim();
  if (!piece) return undefined;
  const holds = (row: Row) => (piece.length < shortestPiece ? row.text.trim() === piece : row.text.includes(piece));
  return nearestFirst(rows.filter(holds), line)[0]?.at;
}

/** Each line that the worker saw goes to the first part that claims it. */
function disjoint(parts: Part[], { rows }: Excerpt): Part[] {
  let free: LineRange[] = [[rows[0]!.at, rows.at(-1)!.at]];
  const claim = ([from, to]: LineRange): LineRange[] => {
    const taken = free.map(([start, end]): LineRange => [Math.max(start, from), Math.min(end, to)]);
    if (from <= to) free = without(free, [from, to]);
    return taken.filter(([start, end]) => start <= end);
  };
  return parts.map(({ about, ranges }) => ({ about, ranges: ranges.flatMap(claim) })).filter(({ ranges }) => ranges[0]);
}

function symbolsOf(reply: Reply, rows: Row[]): Notes['symbols'] {
  const found = (reply.symbols ?? []).flatMap(({ name, line }) => {
    const at = lineOfSymbol(name.trim(), line, rows);
    return at ? { name: name.trim(), at } : [];
  });
  return [...new Map(found.map((symbol) => [`${symbol.at} ${symbol.name}`, symbol])).values()];
}

/** Throws if too little is left to be of use. */
export function check(task: Task, reply: Reply, excerpt: Excerpt): Omit<Notes, 'cached'> {
  const { rows, unseen, shortened } = excerpt;
  const { summary, ranges = [], clusters = [] } = reply;
  // The narrowest go first, so that a range around others does not swallow them.
  const stretches = ranges
    .toSorted((a, b) => a.end - a.start - (b.end - b.start))
    .map(({ start, end, about }): Part => ({ about, ranges: [[start, end]] }));
  const parts = disjoint([...stretches, ...clusters], excerpt);
  const symbols = symbolsOf(reply, rows);
  const quotes = reply.quotes ?? clusters.flatMap(({ example }) => example ?? []);
  const quoted = [...new Set(quotes.flatMap((quote) => lineOfQuote(quote, rows) ?? []))];
  const isOfUse = {
    file: parts.length + symbols.length > 1,
    search: parts.length > 0,
    run: quoted.length > 0 || quotes.length === 0,
  };
  if (!isOfUse[task]) throw new Error('too little of its reply agrees with the source');
  return { summary, parts, symbols, quoted, unseen, shortened };
}
