// The parts of a file that the conversation points at, verbatim.
import type { Focus, LineRange } from '../../types.ts';
import { enclosing, flatten, isCallable } from '../symbols.ts';
import type { OutlineSymbol } from '../types.ts';
import { rangeText } from '../wording.ts';

const linesAround = 10;
const headingChars = 24;

/** For each thing pointed at, the ranges that would show it, best first. */
function wishes(symbols: OutlineSymbol[], lines: number, focus: Focus): LineRange[][] {
  const byName = new Map<string, LineRange[][]>(focus.names.map((name) => [name, []]));
  for (const { name, owner = '', start, end } of flatten(symbols)) {
    (byName.get(owner + name) ?? byName.get(name))?.push([[start, end]]);
  }
  const hit = [...new Set(focus.lines)].filter((line) => line >= 1 && line <= lines);
  return [
    // A name that few symbols bear points more surely than one that many do.
    ...[...byName.values()].sort((a, b) => a.length - b.length).flat(),
    ...hit.slice(0, 200).map((line): LineRange[] => {
      const around = enclosing(symbols, line);
      const bodies = around
        .filter((symbol) => isCallable(symbol) || (!symbol.children && symbol.end > symbol.start))
        .reverse();
      const { start, end } = around.findLast((symbol) => symbol.end > symbol.start) ?? { start: 1, end: lines };
      const nearby: LineRange = [Math.max(start, line - linesAround), Math.min(end, line + linesAround)];
      return bodies[0] ? [[bodies[0].start, bodies[0].end], nearby] : [nearby];
    }),
  ];
}

export function bodiesOf(symbols: OutlineSymbol[], rows: string[], focus: Focus, chars: number) {
  const numbered = (line: number) => `${line}\t${rows[line - 1]}`;
  const chosen = new Set<number>();
  let room = chars;
  const take = ([start, end]: LineRange): boolean => {
    let cost = 0;
    for (let line = start; line <= end; line++) {
      if (!chosen.has(line)) cost += (cost ? 0 : headingChars) + numbered(line).length + 1;
      if (cost > room) return false;
    }
    for (let line = start; line <= end; line++) chosen.add(line);
    room -= cost;
    return true;
  };
  for (const choices of wishes(symbols, rows.length, focus)) choices.some(take);

  const shown: LineRange[] = [];
  for (const line of [...chosen].sort((a, b) => a - b)) {
    const last = shown.at(-1);
    if (last?.[1] === line - 1) last[1] = line;
    else shown.push([line, line]);
  }
  const texts = shown.flatMap(([start, end]) => [
    `Text of ${rangeText(start, end)}:`,
    ...Array.from({ length: end - start + 1 }, (_, index) => numbered(start + index)),
  ]);
  return { texts, shown };
}
