// Accounts for the lines of a file that no listed symbol covers.
import { isBlank } from '../source.ts';
import { isMinor } from '../symbols.ts';
import type { OutlineSymbol } from '../types.ts';

export const isGap = ({ kind }: OutlineSymbol): boolean => kind === 'gap';

/** The top-level symbols, with an entry for each stretch of text between them. */
export function withGaps(symbols: OutlineSymbol[], rows: string[]): OutlineSymbol[] {
  const entries: OutlineSymbol[] = [];
  let covered = 0;
  const gapBefore = (line: number) => {
    let [start, end] = [covered + 1, line - 1];
    while (start <= end && isBlank(rows[start - 1])) start++;
    while (start <= end && isBlank(rows[end - 1])) end--;
    if (start <= end) entries.push({ name: '…', kind: 'gap', start, end });
  };
  for (const symbol of symbols) {
    gapBefore(symbol.start);
    entries.push(symbol);
    covered = Math.max(covered, symbol.end);
  }
  gapBefore(rows.length + 1);
  return entries;
}

/** One entry for several neighbours: the first one's name, and a count of the rest. */
function merged(run: OutlineSymbol[]): OutlineSymbol {
  const named = run.filter((symbol) => !isGap(symbol));
  const { name, kind, owner } = named[0] ?? run[0]!;
  const end = run.reduce((last, symbol) => Math.max(last, symbol.end), 0);
  const detail = named.length > 1 ? `[… ${named.length - 1} more]` : undefined;
  return { name, kind, owner, detail, start: run[0]!.start, end };
}

/** Each run of constants, variables and loose statements as one entry. */
export function withoutMinor(symbols: OutlineSymbol[]): OutlineSymbol[] {
  const runs: OutlineSymbol[][] = [];
  for (const symbol of symbols) {
    const run = runs.at(-1);
    if (run && isMinor(run[0]!) && isMinor(symbol)) run.push(symbol);
    else runs.push([symbol]);
  }
  return runs.map((run) => (run.length > 1 ? merged(run) : run[0]!));
}

/** At most `count` entries that cover all the symbols, as the headings of a dictionary's pages do. */
export function sampled(symbols: OutlineSymbol[], count: number): OutlineSymbol[] {
  const size = Math.ceil(symbols.length / count);
  return Array.from({ length: Math.ceil(symbols.length / size) }, (_, index) =>
    merged(symbols.slice(index * size, (index + 1) * size)),
  );
}
