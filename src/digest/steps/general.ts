import type { GeneralOptions } from '../../generated/policy.ts';
import { matcherOf } from '../general/blocks.ts';
import { digestAnything } from '../general/digest.ts';
import type { Step } from '../step.ts';

/** Room for what the pipeline adds: the exit code, host notices and the closing line. */
const margin = 300;
/** The most that a digest may take where the host would show only a preview. */
const previewLimit = 4000;

const general: Step<Required<GeneralOptions>> = (lines, { chars, width, readers }, context) => {
  const { text, hostLimit, exitCode, input } = context;
  const failed = Boolean(exitCode);
  const previewed = !failed && text.length > hostLimit;
  const flood = previewed || text.length > hostLimit * 3;
  const fits = text.length <= hostLimit;
  const ceiling = fits ? hostLimit : (previewed ? previewLimit : Math.max(hostLimit, previewLimit)) - margin;
  const asked = Boolean(matcherOf(readers)({ text: String(input.command ?? ''), at: 0 }));
  return digestAnything(lines, { chars: Math.min(chars, ceiling), ceiling, width, asked, failed, flood });
};

export default general;
