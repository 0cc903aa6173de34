import type { FitOptions } from '../../generated/policy.ts';
import { vicinityOf } from '../general/failures.ts';
import { familiesOf } from '../general/families.ts';
import { fitWithin } from '../general/fit.ts';
import { surveyOf } from '../general/survey.ts';
import { worthOf } from '../general/worth.ts';
import { sizeOf } from '../lines.ts';
import type { Step } from '../step.ts';

const never = () => false;

const fit: Step<Required<FitOptions>> = (lines, { chars, width }, { exitCode }) => {
  if (sizeOf(lines) <= chars) return lines;
  const survey = surveyOf(lines);
  const data = familiesOf(survey.tokens, [...lines.keys()]);
  const worth = worthOf(survey, {
    vicinity: vicinityOf(survey, never),
    data,
    isGone: never,
    isWanted: never,
    failed: Boolean(exitCode),
  });
  return fitWithin(lines, worth, { chars, ceiling: chars, width });
};

export default fit;
