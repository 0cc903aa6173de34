import { isBlank } from './source.ts';
import { isCallable, maxDepth } from './symbols.ts';
import type { Found, OutlineSymbol } from './types.ts';

const types =
  /^(class|struct|interface|trait|impl|implementation|enum|object|protocol|extension|record|actor|mixin|instance)$/;
const repeatable = /^(macro|insert|alter)$/;
const values = /^(const|var|let|val|prototype)$/;

/** Some grammars count the next symbol's comment as the end of this one. */
function endBefore(line: number, symbol: OutlineSymbol | undefined, rows: string[]): void {
  if (!symbol || symbol.end < line || symbol.start >= line) return;
  symbol.end = line - 1;
  while (symbol.end > symbol.start && isBlank(rows[symbol.end - 1])) symbol.end--;
  endBefore(line, symbol.children?.at(-1), rows);
}

/** Puts each symbol inside the one around it. With `clauses`, a further clause of a function extends the first. */
export function nest(found: Found[], rows: string[], clauses = false): OutlineSymbol[] {
  const file: OutlineSymbol = { name: '', kind: 'file', start: 0, end: Infinity };
  const open: { symbol: OutlineSymbol; to: number }[] = [];
  for (const one of found.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    while (open.length > 0 && open.at(-1)!.to <= one.from) open.pop();
    const parent = open.at(-1)?.symbol ?? file;
    if (open.length >= maxDepth || (isCallable(parent) && values.test(one.kind))) continue;
    const { name, owner, signature, detail, end } = one;
    const kind = /^(function|prototype)$/.test(one.kind) && types.test(parent.kind) ? 'method' : one.kind;
    let symbol = parent.children?.at(-1);
    if (
      clauses &&
      symbol?.name === name &&
      symbol.kind === kind &&
      symbol.owner === owner &&
      (isCallable(symbol) || repeatable.test(kind))
    ) {
      symbol.end = Math.max(symbol.end, end);
    } else {
      if (one.lead && symbol && symbol.end < one.start) endBefore(one.lead, symbol, rows);
      const floor = Math.max(symbol?.end ?? 0, parent.start) + 1;
      const start = Math.min(one.start, Math.max(floor, one.lead ?? one.start));
      (parent.children ??= []).push((symbol = { name, kind, start, end, owner, signature, detail }));
    }
    for (const around of open) around.symbol.end = Math.max(around.symbol.end, end);
    open.push({ symbol, to: one.to });
  }
  return file.children ?? [];
}
