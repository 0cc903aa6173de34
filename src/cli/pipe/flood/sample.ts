// Puts the lines that were kept in order, with a counted mark for each stretch between them.
import type { Line } from '../../../digest/lines.ts';
import type { Shape } from './shapes.ts';

export interface Sample {
  lines: Line[];
  /** How many lines they stand for. */
  total: number;
}

/** A shape with more lines than this is routine: one example and a count say all there is to say. */
export const mostExamples = 10;

function gapOf(at: number, end: number, common?: Shape): Line {
  const gap = { text: '', at, cut: end - at + 1, ...(end > at && { end }) };
  if (!common) return gap;
  const like = `${common.count} lines in all are like line ${common.examples[0]!.at}`;
  return { ...gap, wording: `[… {n} lines: ${at}-${end}; ${like}]` };
}

/** `ends` are the first and last lines of the output. */
export function sampleOf(ends: Line[], shapes: Shape[], total: number): Sample {
  const kept = new Map(ends.map((line) => [line.at, line]));
  const commonAt = new Map<number, Shape>();
  for (const shape of shapes) {
    const isCommon = shape.count > mostExamples;
    const lines = isCommon && !shape.isError ? shape.examples.slice(0, 1) : [...shape.context, ...shape.examples];
    for (const line of lines) kept.set(line.at, line);
    if (isCommon) commonAt.set(shape.examples[0]!.at, shape);
  }
  const lines: Line[] = [];
  let next = 1;
  let common: Shape | undefined;
  const weightOf = (shape?: Shape) => (shape ? shape.count + (shape.isError ? total : 0) : 0);
  for (const line of [...kept.values()].sort((a, b) => a.at - b.at)) {
    if (line.at > next) {
      lines.push(gapOf(next, line.at - 1, line.at > next + 1 ? common : undefined));
      common = undefined;
    }
    lines.push(line);
    if (weightOf(commonAt.get(line.at)) > weightOf(common)) common = commonAt.get(line.at);
    next = line.at + 1;
  }
  return { lines, total };
}
