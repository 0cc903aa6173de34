import { isBlank, isLoose, type Line } from '../lines.ts';
import { Cuts } from './cuts.ts';
import { familiesOf, groupedBy } from './families.ts';
import { looksLikeError } from './signals.ts';
import { Tokens } from './tokens.ts';

export function foldAlike(lines: Line[], min: number, examples: number, mayFold: (line: Line) => unknown): Line[] {
  const [errors, others]: [number[], number[]] = [[], []];
  lines.forEach((line, index) => {
    if (isLoose(line) && !isBlank(line) && mayFold(line)) (looksLikeError(line.text) ? errors : others).push(index);
  });
  const tokens = new Tokens(lines);
  const cuts = new Cuts(lines);
  for (const family of [...groupedBy(errors, (index) => lines[index]!.text), ...familiesOf(tokens, others)]) {
    if (family.length < min || family.length <= examples) continue;
    const mark = cuts.mark(family[examples - 1]! + 1, 'similar');
    for (const index of family.slice(examples)) cuts.take(index, index + 1, mark);
  }
  return cuts.apply();
}
