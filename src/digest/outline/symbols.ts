import type { Outline, OutlineSymbol } from './types.ts';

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

/** The most lines in a row on which no symbol starts or ends. */
export function longestStretch({ symbols, lines }: Outline): number {
  const marks = [1, ...flatten(symbols).flatMap(({ start, end }) => [start, end]), lines].sort((a, b) => a - b);
  return marks.reduce((most, line, index) => Math.max(most, line - (marks[index - 1] ?? line)), 0);
}
