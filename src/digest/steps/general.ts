import type { GeneralOptions } from '../../generated/policy.ts';
import { fitWithin } from '../general/fit.ts';
import { foldAlike } from '../general/fold.ts';
import { tidy } from '../general/tidy.ts';
import type { Step } from '../step.ts';

const general: Step<Required<GeneralOptions>> = (lines, { chars, width }) =>
  fitWithin(
    foldAlike(tidy(lines, 3), 5, 1, () => true),
    chars,
    width,
  );

export default general;
