// Where a parser met errors, it misses symbols and runs one into the next. Line patterns make up for both.
import { indentOf } from '../lines.ts';
import { isCallable } from './symbols.ts';
import type { Found } from './types.ts';

/** What is in these is often not indented. */
const unindented = /^(namespace|module|package|impl|interface|protocol|element)$/;

/** The parser's symbols that can be trusted, and from `scanned` those that it got wrong or missed. */
export function repair(parsed: Found[], scanned: Found[], rows: string[]): { kept: Found[]; added: Found[] } {
  const scannedAt = new Map(scanned.map((symbol) => [symbol.at, symbol]));
  const indentAt = (line: number) => indentOf(rows[line - 1]!);
  const isPlausible = ({ at, start, end, kind }: Found): boolean => {
    if (unindented.test(kind)) return true;
    if (end < (scannedAt.get(at)?.end ?? 0)) return false;
    for (let line = at + 1; line <= end; line++) {
      if (scannedAt.has(line) && indentAt(line) <= indentAt(start)) return false;
    }
    return true;
  };
  const kept = parsed.filter((symbol) => !symbol.unsure || isPlausible(symbol));

  const settled = new Uint8Array(rows.length + 1);
  for (const symbol of kept) {
    const whole = isCallable(symbol) || (!symbol.unsure && !unindented.test(symbol.kind));
    settled.fill(1, symbol.start, (whole ? symbol.end : symbol.at) + 1);
  }
  return { kept, added: scanned.filter(({ at }) => !settled[at]) };
}
