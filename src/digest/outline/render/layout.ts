// Writes symbols as rows of `start-end label`. Short entries share a row; members are indented under their parent.
import { isBlank } from '../source.ts';
import type { OutlineSymbol } from '../types.ts';

/** How much of an outline to write. */
export interface Detail {
  signed: (symbol: OutlineSymbol) => boolean;
  /** Asked of members only: a top-level symbol is always accounted for. */
  listed: (symbol: OutlineSymbol) => boolean;
  /** How many neighbours share one range. */
  group: number;
  /** A group gives only its first name, and a count. */
  firstOnly?: boolean;
}

const rowWidth = 200;
const unsaidKinds = new Set(['function', 'method', 'key', 'block']);
const gapKind = 'gap';

export const rangeText = (start: number, end: number): string => (start === end ? `${start}` : `${start}-${end}`);

/** The top-level symbols, with an entry for each stretch of text between them. */
export function withGaps(symbols: OutlineSymbol[], rows: string[]): OutlineSymbol[] {
  const entries: OutlineSymbol[] = [];
  let covered = 0;
  const gapBefore = (line: number) => {
    let [start, end] = [covered + 1, line - 1];
    while (start <= end && isBlank(rows[start - 1])) start++;
    while (start <= end && isBlank(rows[end - 1])) end--;
    if (start <= end) entries.push({ name: '…', kind: gapKind, start, end });
  };
  for (const symbol of symbols) {
    gapBefore(symbol.start);
    entries.push(symbol);
    covered = Math.max(covered, symbol.end);
  }
  gapBefore(rows.length + 1);
  return entries;
}

/** A kind or an owner that repeats the previous symbol's is left out, but for the owner's separator. */
function labelOf({ kind, owner = '', name, detail }: OutlineSymbol, previous?: OutlineSymbol): string {
  const prefix = owner && owner === previous?.owner ? /\W*$/.exec(owner)![0] : owner;
  const said = unsaidKinds.has(kind) || kind === gapKind || kind === name ? '' : `${kind} `;
  return `${said}${prefix}${name}${detail ? ` ${detail}` : ''}`;
}

function groupText(group: OutlineSymbol[], { firstOnly }: Detail, previous?: OutlineSymbol): string {
  const named = group.filter(({ kind }) => kind !== gapKind);
  const shown = firstOnly ? named.slice(0, 1) : named;
  const labels = shown.map((symbol, index) => labelOf(symbol, shown[index - 1] ?? previous)).join(', ');
  const more = named.length > shown.length ? ` [… ${named.length - shown.length} more]` : '';
  const end = group.reduce((last, symbol) => Math.max(last, symbol.end), 0);
  return `${rangeText(group[0]!.start, end)} ${labels || '…'}${more}`;
}

export function layout(symbols: OutlineSymbol[], detail: Detail, indent = ''): string[] {
  const rows: string[] = [];
  let run: OutlineSymbol[] = [];
  const endRun = () => {
    let row = '';
    for (let at = 0; at < run.length; at += detail.group) {
      if (row.length > rowWidth) {
        rows.push(indent + row);
        row = '';
      }
      const text = groupText(run.slice(at, at + detail.group), detail, row ? run[at - 1] : undefined);
      row = row ? `${row}; ${text}` : text;
    }
    if (row) rows.push(indent + row);
    run = [];
  };
  for (const symbol of symbols) {
    const members = symbol.children?.filter(detail.listed) ?? [];
    const hidden = (symbol.children?.length ?? 0) - members.length;
    const notes = [symbol.detail, hidden > 0 && `[… ${hidden} members]`].filter(Boolean).join(' ');
    const entry = hidden > 0 ? { ...symbol, detail: notes } : symbol;
    const signature = detail.signed(symbol) ? symbol.signature : undefined;
    if (!signature && members.length === 0) {
      run.push(entry);
      continue;
    }
    endRun();
    const label = signature ? `${signature} ${notes}`.trimEnd() : labelOf(entry);
    rows.push(`${indent}${rangeText(symbol.start, symbol.end)} ${label}`);
    for (const row of layout(members, detail, `${indent} `)) rows.push(row);
  }
  endRun();
  return rows;
}
