import type { OutlineSymbol } from './types.ts';

/** Symbols nested deeper than this are left out; the range around them still accounts for their lines. */
export const maxDepth = 12;

export const isCallable = ({ kind }: OutlineSymbol): boolean => /^(function|method|constructor|test|hook)$/.test(kind);

export const isMinor = ({ kind }: OutlineSymbol): boolean => /^(const|var|let|val|value|static|block|gap)$/.test(kind);

/** Every symbol, parents before their children. */
export const flatten = (symbols: OutlineSymbol[]): OutlineSymbol[] =>
  symbols.flatMap((symbol) => (symbol.children ? [symbol, ...flatten(symbol.children)] : symbol));

/** The symbols whose ranges hold a line, outermost first. */
export function enclosing(symbols: OutlineSymbol[], line: number): OutlineSymbol[] {
  const symbol = symbols.find(({ start, end }) => start <= line && line <= end);
  return symbol ? [symbol, ...enclosing(symbol.children ?? [], line)] : [];
}

/** The largest share of a file's text that lies between one symbol's start or end and the next. */
export function largestStretch(symbols: OutlineSymbol[], rows: string[]): number {
  const marks = new Set(flatten(symbols).flatMap(({ start, end }) => [start, end]));
  let [total, stretch, largest] = [0, 0, 0];
  rows.forEach((row, index) => {
    total += row.length;
    stretch = marks.has(index + 1) ? 0 : stretch + row.length;
    largest = Math.max(largest, stretch);
  });
  return largest / total;
}
