// Writes symbols as rows of `start-end label`. Short entries share a row; members are indented under their parent.
import { plural } from '../../../facts/text.ts';
import { isMinor } from '../symbols.ts';
import type { OutlineSymbol } from '../types.ts';
import { rangeText } from '../wording.ts';
import { isGap } from './gaps.ts';

/** How much of an outline to write. */
export interface Detail {
  signed: (symbol: OutlineSymbol) => boolean;
  /** Asked of members only: a top-level symbol is always accounted for. */
  listed: (symbol: OutlineSymbol) => boolean;
  /** Neighbouring members and minor symbols share a range if it has no more lines than this. */
  span: number;
  /** So do all other symbols. */
  spanAll: boolean;
}

const rowWidth = 200;
const unsaidKinds = new Set([
  'function',
  'method',
  'key',
  'item',
  'block',
  'rule',
  'section',
  'element',
  'entry',
  'gap',
]);

/** An owner that repeats the previous symbol's is left out, but for its separator. */
function labelOf(
  { kind, owner = '', name, detail }: OutlineSymbol,
  previous?: OutlineSymbol,
  kindIsSaid = false,
): string {
  const prefix = owner && owner === previous?.owner ? /[.:]*$/.exec(owner)![0] : owner;
  const said = kindIsSaid || unsaidKinds.has(kind) || kind === name ? '' : `${kind} `;
  return `${said}${prefix}${name}${detail ? ` ${detail}` : ''}`;
}

function groupsOf(run: OutlineSymbol[], span: number, shares: (symbol: OutlineSymbol) => boolean): OutlineSymbol[][] {
  const groups: OutlineSymbol[][] = [];
  for (const symbol of run) {
    const group = groups.at(-1);
    if (group && symbol.end - group[0]!.start < span && shares(group[0]!) && shares(symbol)) group.push(symbol);
    else groups.push([symbol]);
  }
  return groups;
}

function groupText(group: OutlineSymbol[], previous?: OutlineSymbol): string {
  const named = group.filter((symbol) => !isGap(symbol));
  const oneKind = named.every(({ kind }) => kind === named[0]!.kind);
  const labels = named
    .map((symbol, index) => labelOf(symbol, named[index - 1] ?? previous, oneKind && index > 0))
    .join(', ');
  const end = group.reduce((last, symbol) => Math.max(last, symbol.end), 0);
  return `${rangeText(group[0]!.start, end)} ${labels || '…'}`;
}

export function layout(symbols: OutlineSymbol[], detail: Detail, indent = ''): string[] {
  const rows: string[] = [];
  let run: OutlineSymbol[] = [];
  const endRun = () => {
    let row = '';
    groupsOf(run, detail.span, indent || detail.spanAll ? () => true : isMinor).forEach((group, index, groups) => {
      if (row.length > rowWidth) {
        rows.push(indent + row);
        row = '';
      }
      row = row ? `${row}; ${groupText(group, groups[index - 1]!.at(-1))}` : groupText(group);
    });
    if (row) rows.push(indent + row);
    run = [];
  };
  for (const symbol of symbols) {
    const members = symbol.children?.filter(detail.listed) ?? [];
    const hidden = (symbol.children?.length ?? 0) - members.length;
    // A collection that gives its size need not say again how much is in it.
    const counts = hidden > 0 && (members.length > 0 || !symbol.detail?.startsWith('['));
    const notes = counts ? `${symbol.detail ?? ''} [… ${plural(hidden, 'member')}]`.trimStart() : symbol.detail;
    const entry = counts ? { ...symbol, detail: notes } : symbol;
    const signature = detail.signed(symbol) ? symbol.signature : undefined;
    if (!signature && members.length === 0) {
      run.push(entry);
      continue;
    }
    endRun();
    const label = signature ? `${signature} ${notes ?? ''}`.trimEnd() : labelOf(entry);
    rows.push(`${indent}${rangeText(symbol.start, symbol.end)} ${label}`);
    for (const row of layout(members, detail, `${indent} `)) rows.push(row);
  }
  endRun();
  return rows;
}
