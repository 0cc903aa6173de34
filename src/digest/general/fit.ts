import { countOf, isBlank, type Line, renderLine, sizeOf } from '../lines.ts';
import { shortened } from './long-line.ts';
import { essential, leastOfReport } from './worth.ts';

export interface Budget {
  /** For ordinary lines. */
  chars: number;
  /** For all lines, the essential ones included. */
  ceiling: number;
  width: number;
}

/** The widest that lines can stay if that alone brings the text within `room`, but at least `width`. */
function widthFor(lines: Line[], room: number, width: number): number {
  const long = lines.filter(({ text, cut }) => !cut && text.length > width + 40);
  const spare = room - (sizeOf(lines) - sizeOf(long));
  return Math.max(width, Math.floor(spare / Math.max(long.length, 1)) - 42);
}

/** A mark that means nothing without the line above it. */
const isSequel = (line?: Line) => line?.cut && /^(?:similar|identical|(?:lines: \d+ )?more )/.test(line.text);

function gapOf(lines: Line[]): Line[] {
  const [first, last] = [lines.findIndex((line) => !isBlank(line)), lines.findLastIndex((line) => !isBlank(line))];
  if (first < 0) return lines;
  const [at, cut] = [lines[first]!.at, countOf(lines.slice(first, last + 1))];
  const unbroken = cut >= 10 && cut === last - first + 1 && lines[last]!.at - at + 1 === cut;
  const pins = lines.filter((line) => line.pinned && !isBlank(line)).length;
  const text = pins === 0 ? '' : pins >= cut ? 'key lines' : `lines, ${pins} key`;
  return [{ text, ...(pins > 0 && { one: 'key line' }), at, cut, ...(unbroken && { end: lines[last]!.at }) }];
}

/** The indexes of lines, best first. A huge text has far more than any budget can take, so only the best are sorted. */
function bestFirst(worth: Float32Array, most: number): number[] {
  const least = worth.length > most ? worth.toSorted().at(-most)! : 0;
  const [better, tied]: [number[], number[]] = [[], []];
  worth.forEach((value, index) => {
    if (value > least) better.push(index);
    else if (value === least && value > 0 && tied.length < most) tied.push(index);
  });
  return [...better.sort((a, b) => worth[b]! - worth[a]!), ...tied];
}

/** Shows the lines that are worth most, and counts each stretch of the others. */
export function fitWithin(lines: Line[], worth: Float32Array, { chars, ceiling, width }: Budget): Line[] {
  const size = sizeOf(lines);
  const isEssential = (index: number) => worth[index]! >= essential;
  const essentials = sizeOf(lines.filter((_, index) => isEssential(index)));
  // Errors must not crowd out the rare line, which may be the error that no pattern knows.
  const reserve = Math.min(size - essentials, chars / 4);
  if (size <= Math.min(ceiling, Math.max(chars, essentials + reserve))) return lines;

  const widest = Math.min(widthFor(lines, chars, width), chars - 100);
  const digits = String(lines.at(-1)!.at + countOf(lines)).length;
  const gapCost = 14 + 3 * digits + (lines.some((line) => line.pinned) ? 6 : 0);
  const shown = new Map<number, Line>();
  /** Whether the text on one side of a line is shown, and the blank lines up to it, which then come too. */
  const sideOf = (index: number, way: number) => {
    let at = index + way;
    let blanks = 0;
    for (; Math.abs(at - index) < 4 && lines[at] && isBlank(lines[at]!); at += way)
      blanks += lines[at]!.text.length + 1;
    return !lines[at] || shown.has(at) ? blanks - gapCost : 0;
  };
  let used = gapCost;
  let limit: number | undefined;
  const briefs: number[] = [];
  /** Gives marks their lists back, once every distinct report has had its turn. */
  const restoreLists = () => {
    for (const index of briefs.splice(0)) {
      const extra = lines[index]!.text.length - shown.get(index)!.text.length;
      if (used + extra > (isEssential(index) ? ceiling - reserve : limit!)) continue;
      if (limit && isEssential(index)) limit = Math.min(ceiling, Math.max(limit, used + extra + reserve));
      used += extra;
      shown.set(index, lines[index]!);
    }
  };
  for (const index of bestFirst(worth, ceiling / 4)) {
    if (worth[index]! < leastOfReport) restoreLists();
    if (!isEssential(index)) limit ??= Math.min(ceiling, Math.max(chars, used + reserve));
    const room = (limit ?? ceiling - reserve) - used;
    const line = lines[index]!;
    if (isBlank(line) || room + gapCost < Math.min(line.text.length, width)) continue;
    const fitsWhole = line.cut || (line.pinned && line.text.length < room / 2);
    const text = fitsWhole ? (line.brief ?? line.text) : shortened(line.text, widest);
    const kept = text === line.text ? line : { ...line, text };
    const cost = renderLine(kept).length + 1 + gapCost + sideOf(index, -1) + sideOf(index, 1);
    if (cost > room) continue;
    used += cost;
    shown.set(index, kept);
    if (line.brief) briefs.push(index);
  }
  restoreLists();

  const result: Line[] = [];
  let next = 0;
  for (const index of [...[...shown.keys()].sort((a, b) => a - b), lines.length]) {
    if (index > next && isSequel(lines[index])) continue;
    const between = lines.slice(next, index);
    const gap = gapOf(between);
    if (gap === between) result.push(...between.slice(0, 3));
    else result.push(...(between.length < 4 && sizeOf(between) <= gapCost ? between : gap));
    if (index < lines.length) result.push(shown.get(index)!);
    next = index + 1;
  }
  return result;
}
