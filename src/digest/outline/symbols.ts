import type { OutlineSymbol } from './types.ts';

const types = /^(class|struct|interface|trait|impl|enum|object|protocol|extension|record|actor|mixin|instance)$/;

/** Symbols nested deeper than this are left out; the range around them still accounts for their lines. */
export const maxDepth = 12;

export const isCallable = ({ kind }: OutlineSymbol): boolean => /^(function|method|constructor|test|hook)$/.test(kind);

/** Every symbol, parents before their children. */
export const flatten = (symbols: OutlineSymbol[]): OutlineSymbol[] =>
  symbols.flatMap((symbol) => (symbol.children ? [symbol, ...flatten(symbol.children)] : symbol));

/** The symbols whose ranges hold a line, outermost first. */
export function enclosing(symbols: OutlineSymbol[], line: number): OutlineSymbol[] {
  const symbol = symbols.find(({ start, end }) => start <= line && line <= end);
  return symbol ? [symbol, ...enclosing(symbol.children ?? [], line)] : [];
}

/** Adds a symbol after its siblings. With `clauses`, a further clause of a function extends the first. */
export function append(symbol: OutlineSymbol, parent: Pick<OutlineSymbol, 'kind' | 'children'>, clauses = false) {
  if (symbol.kind === 'function' && types.test(parent.kind)) symbol.kind = 'method';
  const last = parent.children?.at(-1);
  if (clauses && last?.name === symbol.name && last.kind === symbol.kind && isCallable(symbol)) {
    last.end = Math.max(last.end, symbol.end);
    return last;
  }
  (parent.children ??= []).push(symbol);
  return symbol;
}
