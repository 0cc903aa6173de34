import type { DropOptions } from '../../generated/policy.ts';
import { blocksOf } from '../general/blocks.ts';
import { Cuts } from '../general/cuts.ts';
import { isLoose } from '../lines.ts';
import type { Step } from '../step.ts';

const drop: Step<DropOptions> = (lines, options) => {
  const blocks = blocksOf(lines, options, 'skipped').slice(options.examples);
  const opening = blocks.find(({ start, end }) => lines.slice(start, end).some(isLoose));
  if (!opening) return lines;
  const first = opening.start + lines.slice(opening.start, opening.end).findIndex(isLoose);
  // Steps that name their lines alike share one count.
  const earlier = options.as ? lines.findIndex((line) => line.cut && line.text === options.as) : -1;
  const copy = earlier < 0 ? lines : lines.with(earlier, { ...lines[earlier]! });
  const cuts = new Cuts(copy);
  const mark = copy[earlier] ?? cuts.markPlural(first, options.as ?? '');
  for (const { start, end } of blocks) cuts.take(start, end, mark);
  return cuts.apply();
};

export default drop;
