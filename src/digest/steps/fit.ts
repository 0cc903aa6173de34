import type { FitOptions } from '../../generated/policy.ts';
import { fitWithin } from '../general/fit.ts';
import type { Step } from '../step.ts';

const fit: Step<Required<FitOptions>> = (lines, { chars, width }) => fitWithin(lines, chars, width);

export default fit;
