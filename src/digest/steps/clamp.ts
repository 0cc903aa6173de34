import type { ClampOptions } from '../../generated/policy.ts';
import { clamped } from '../general/clamp.ts';
import type { Step } from '../step.ts';

const clamp: Step<Required<ClampOptions>> = clamped;

export default clamp;
