import type { GeneralOptions } from '../../generated/policy.ts';
import { digestAnything } from '../general/digest.ts';
import { runsReader } from '../general/readers.ts';
import type { Step } from '../step.ts';

const general: Step<Required<GeneralOptions>> = (lines, { chars, width, readers }, context) => {
  const { text, hostLimit, room, exitCode, input } = context;
  const failed = Boolean(exitCode);
  const ceiling = text.length <= hostLimit ? hostLimit : room;
  const flood = text.length > hostLimit * (failed ? 3 : 1);
  const asked = typeof input.command === 'string' && runsReader(input.command, readers);
  return digestAnything(lines, { chars: Math.min(chars, ceiling), ceiling, width, asked, failed, flood });
};

export default general;
