import type { FoldOptions } from '../../generated/policy.ts';
import { matcherOf } from '../general/blocks.ts';
import { foldAlike } from '../general/fold.ts';
import type { Step } from '../step.ts';

const fold: Step<FoldOptions & { min: number; examples: number }> = (lines, options) => {
  const [matches, spares] = [matcherOf(options.lines ?? '^'), matcherOf(options.unless)];
  return foldAlike(lines, options.min, options.examples, (line) => matches(line) && !spares(line));
};

export default fold;
