// How a rule's steps are run over output that is too large to give to each of them whole.
import { render } from '../../../digest/lines.ts';
import { runSteps, type StepCall, stepName } from '../../../digest/run-steps.ts';
import type { Sample } from './sample.ts';

/** These keep or cut lines one by one. The others count and group, and on a sample their totals would be false. */
const suitsSample = (step: StepCall): boolean => ['clean', 'keep', 'clamp', 'fit', 'general'].includes(stepName(step));
const setsBudget = (step: StepCall): boolean => ['clamp', 'fit', 'general'].includes(stepName(step));

const opensAsData = (text: string): boolean =>
  /^\s*(?:[{<]|\[\s*(?:[{["]|[\d.-]+\s*,)|---\s|(?:- )?[\w-]+:(?: \S+)?\r?\n)/.test(text.slice(0, 1000));

/** `isWhole` is set if the context's text is all of the output, which a command's own filter then gets. */
export const stepsOver =
  (sample: () => Sample, isWhole: boolean): typeof runSteps =>
  async (steps, context) => {
    const wantsAll = (step: StepCall) => !suitsSample(step) && (stepName(step) !== 'data' || opensAsData(context.text));
    // A step that runs out of time on the whole still leaves the sample.
    const made = isWhole && steps.some(wantsAll) && (await runSteps(steps, context).catch(() => undefined));
    if (made) return made;
    const usable = steps.filter(suitsSample);
    const { lines } = sample();
    const sampled = await runSteps(usable.some(setsBudget) ? usable : [...usable, 'general'], context, lines);
    return { text: sampled?.text ?? render(lines) };
  };
