// Chooses the lines that stand for a flood, with a counted mark for each stretch between them.
import type { Line } from '../../../digest/lines.ts';
import type { Seen, Shape, Shapes } from './shapes.ts';

export interface Sample {
  lines: Line[];
  /** How many lines they stand for. */
  total: number;
}

/** A shape with more lines than this is common: one example and a count say all there is to say. */
export const mostExamples = 10;
/** An outline with more shapes than this is one message with many names in it. */
const mostVariants = 50;
const most = { errors: 60, rare: 20, common: 5, ofCrowd: 3, pinned: 8 };

const isCommon = (shape: Shape): boolean => shape.count > mostExamples;
const firstOf = (shape: Shape): Seen => shape.examples[0]!;

/** The errors, the rare lines and the commonest lines, each best first. */
function chosenFrom(shapes: Shapes) {
  const isCrowded = (shape: Shape) => shapes.variantsOf(shape) > mostVariants;
  const rarestFirst = shapes.all.sort(
    (a, b) => shapes.variantsOf(a) - shapes.variantsOf(b) || a.count - b.count || firstOf(a).at - firstOf(b).at,
  );
  const taken = new Map<number, number>();
  const hasPlace = ({ outline }: Shape) =>
    taken.set(outline, (taken.get(outline) ?? 0) + 1).get(outline)! <= most.ofCrowd;
  const errors = rarestFirst.filter((shape) => shape.isError && (!isCrowded(shape) || hasPlace(shape)));
  const others = rarestFirst.filter((shape) => !shape.isError);
  return {
    errors: errors.slice(0, most.errors),
    rare: others.filter((shape) => !isCommon(shape) && !isCrowded(shape)).slice(0, most.rare),
    common: others
      .filter(isCommon)
      .sort((a, b) => b.count - a.count)
      .slice(0, most.common),
  };
}

/** The lines around a shape's first, as far as they are not the routine of the output. */
function contextOf(shape: Shape, shapes: Shapes): Seen[] {
  const { at, outline } = firstOf(shape);
  const limit = 20 * Math.min(shapes.linesWith(outline), shape.count * mostVariants);
  const belongs = (line: Seen) => !line.text.trim() || shapes.linesWith(line.outline) <= limit;
  const start = shape.context.findLastIndex((line) => line.at < at && !belongs(line));
  const end = shape.context.findIndex((line) => line.at > at && !belongs(line));
  // The line before an error says what was going on.
  return shape.context.slice(Math.max(0, shape.isError ? start : start + 1), end < 0 ? undefined : end);
}

function noteOn(shape: Shape, shapes: Shapes): string | undefined {
  const variants = shapes.variantsOf(shape);
  const count = shape.isError && variants > mostVariants ? `at least ${variants}` : isCommon(shape) && shape.count;
  return count ? `${count} lines in all are like line ${firstOf(shape).at}` : undefined;
}

function gapOf(at: number, end: number, note: string | undefined): Line {
  if (end === at) return { text: '', at, cut: 1 };
  return { text: '', at, end, cut: end - at + 1, ...(note && { wording: `[… {n} lines: ${at}-${end}; ${note}]` }) };
}

/** `ends` are the first and last lines of the output. */
export function sampleOf(ends: Seen[], shapes: Shapes, total: number): Sample {
  const { errors, rare, common } = chosenFrom(shapes);
  const shown = [...errors, ...rare].flatMap((shape) => [
    ...contextOf(shape, shapes),
    ...shape.examples.slice(0, isCommon(shape) ? 1 : shape.isError ? mostExamples : most.ofCrowd),
  ]);
  const kept = new Map([...ends, ...shown, ...common.map(firstOf)].map(({ at, text }) => [at, text]));
  // Later steps see too little to tell what was rare.
  const pins = new Set(
    [errors, rare].flatMap((group) => group.slice(0, most.pinned).map((shape) => firstOf(shape).at)),
  );
  const notes = new Map([...common, ...errors].map((shape) => [firstOf(shape).at, noteOn(shape, shapes)]));

  const lines: Line[] = [];
  let next = 1;
  let note: string | undefined;
  for (const [at, text] of [...kept].sort(([a], [b]) => a - b)) {
    if (at > next) {
      lines.push(gapOf(next, at - 1, note));
      note = undefined;
    }
    lines.push({ text, at, ...(pins.has(at) && { pinned: true }) });
    note = pins.has(at) ? (notes.get(at) ?? note) : (note ?? notes.get(at));
    next = at + 1;
  }
  return { lines, total };
}
