// Finds the fullest layout that fits. Signatures go first, then a range for each short member, then members, then names.
import { isCallable } from '../symbols.ts';
import type { OutlineSymbol } from '../types.ts';
import { sampled, withoutMinor } from './gaps.ts';
import { type Detail, layout } from './layout.ts';

/** Lines that short neighbours may share, widest first. Reading this many to find one of them costs little. */
const spans = [120, 60, 30, 15, 6, 0];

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

const write = (symbols: OutlineSymbol[], detail: Partial<Detail>): string =>
  layout(symbols, { signed: () => false, listed: () => true, span: 0, spanAll: false, ...detail }).join('\n');

/** A layout that names every top-level symbol. */
function naming(symbols: OutlineSymbol[], chars: number, signedChars: number): string | undefined {
  const order = ranked(symbols);
  // No more entries can fit than their bare names do, which bounds the searches.
  let length = 0;
  const room = order.filter(({ name }) => (length += name.length + 2) <= chars).length;
  if (symbols.length > room) return undefined;
  const ranks = new Map(order.slice(0, room).map((symbol, rank) => [symbol, rank]));
  const top = (count: number) => (symbol: OutlineSymbol) => (ranks.get(symbol) ?? room) < count;
  const narrowest = (detail: Partial<Detail>) =>
    fullest(0, spans.length - 1, chars, (at) => write(symbols, { ...detail, span: spans[at]! }));
  const complete = () =>
    fullest(0, order.length, signedChars, (count) => write(symbols, { signed: top(count) })) ?? narrowest({});

  return (
    (order.length <= room ? complete() : undefined) ??
    fullest(symbols.length, room, chars, (count) => write(symbols, { listed: top(count), span: spans[1]! })) ??
    narrowest({ listed: () => false, spanAll: true })
  );
}

/** Rows in at most `chars` bytes, with signatures only as far as they fit in `signedChars`. */
export const shed = (symbols: OutlineSymbol[], chars: number, signedChars: number): string | undefined =>
  naming(symbols, chars, signedChars) ??
  naming(withoutMinor(symbols), chars, 0) ??
  fullest(1, Math.min(symbols.length, chars >> 4), chars, (count) => write(sampled(symbols, count), {}));
