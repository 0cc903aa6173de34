import type { KeepOptions } from '../../generated/policy.ts';
import { blocksOf } from '../general/blocks.ts';
import type { Step } from '../step.ts';

const keep: Step<KeepOptions> = (lines, options) => {
  const blocks = blocksOf(lines, options, 'to the end');
  if (blocks.length === 0) return lines;
  const pins = new Uint8Array(lines.length);
  for (const { start, end } of blocks) pins.fill(1, start, end);
  return lines.map((line, index) => (pins[index] ? { ...line, pinned: true } : line));
};

export default keep;
