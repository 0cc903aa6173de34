// Finds the fullest layout that fits. Signatures go first, then a range for each name, then members, then names.
import { isCallable } from '../symbols.ts';
import type { OutlineSymbol } from '../types.ts';
import { type Detail, layout } from './layout.ts';

/** Most worth showing first: by depth, then by size. What is local to a function comes last. */
function ranked(symbols: OutlineSymbol[]): OutlineSymbol[] {
  const all: { symbol: OutlineSymbol; depth: number }[] = [];
  const visit = (symbol: OutlineSymbol, depth: number) => {
    all.push({ symbol, depth });
    for (const child of symbol.children ?? []) visit(child, depth + (isCallable(symbol) ? 2 : 1));
  };
  for (const symbol of symbols) visit(symbol, 0);
  const size = ({ start, end }: OutlineSymbol) => end - start;
  return all.sort((a, b) => a.depth - b.depth || size(b.symbol) - size(a.symbol)).map(({ symbol }) => symbol);
}

/** The text for the highest count from `least` to `most` that fits, given that texts grow with the count. */
function fullest(least: number, most: number, chars: number, write: (count: number) => string): string | undefined {
  let best: string | undefined;
  // The lowest count comes first: if that does not fit, nothing does.
  for (let count = least; least <= most; count = (least + most + 1) >> 1) {
    const text = write(count);
    if (Buffer.byteLength(text) <= chars) [best, least] = [text, count + 1];
    else most = count - 1;
  }
  return best;
}

/** Rows in at most `chars` bytes, with signatures only as far as they fit in `signedChars`. */
export function shed(symbols: OutlineSymbol[], chars: number, signedChars: number): string | undefined {
  const order = ranked(symbols);
  const ranks = new Map(order.map((symbol, rank) => [symbol, rank]));
  const top = (count: number) => (symbol: OutlineSymbol) => ranks.get(symbol)! < count;
  const write = (detail: Partial<Detail>) =>
    layout(symbols, { signed: () => false, listed: () => true, group: 1, ...detail }).join('\n');
  // An entry takes at least two characters, which bounds the searches for a huge file.
  const most = Math.min(order.length, chars >> 1);
  const whole = order.length === most;
  const fitting = (detail: Partial<Detail>) => fullest(0, 0, chars, () => write(detail));
  const sampled = (groups: number) =>
    write({ listed: () => false, group: Math.ceil(symbols.length / groups), firstOnly: true });

  return (
    (whole ? fullest(0, most, signedChars, (count) => write({ signed: top(count) })) : undefined) ??
    (whole ? (fitting({}) ?? fitting({ group: 3 }) ?? fitting({ group: 6 })) : undefined) ??
    fullest(symbols.length, most, chars, (count) => write({ listed: top(count) })) ??
    fitting({ listed: () => false, group: 6 }) ??
    fullest(1, Math.min(symbols.length, chars >> 4), chars, sampled)
  );
}
