import { isBlank, isLoose, type Line } from '../lines.ts';
import { Cuts } from './cuts.ts';
import { shapeOf } from './shape.ts';
import { looksLikeError } from './signals.ts';

export function foldAlike(lines: Line[], min: number, examples: number, mayFold: (line: Line) => unknown): Line[] {
  const families = new Map<string, number[]>();
  lines.forEach((line, index) => {
    if (!isLoose(line) || isBlank(line) || !mayFold(line)) return;
    const shape = looksLikeError(line.text) ? line.text : shapeOf(line.text);
    const family = families.get(shape);
    if (family) family.push(index);
    else families.set(shape, [index]);
  });
  const cuts = new Cuts(lines);
  for (const family of families.values()) {
    if (family.length < min || family.length <= examples) continue;
    const mark = cuts.mark(family[examples - 1]! + 1, 'similar');
    for (const index of family.slice(examples)) cuts.take(index, index + 1, mark);
  }
  return cuts.apply();
}
