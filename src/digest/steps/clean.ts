import type { CleanOptions } from '../../generated/policy.ts';
import { tidy } from '../general/tidy.ts';
import type { Step } from '../step.ts';

const clean: Step<Required<CleanOptions>> = (lines, { repeats }) => tidy(lines, repeats);

export default clean;
