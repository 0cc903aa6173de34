import type { GroupOptions } from '../../generated/policy.ts';
import { blocksOf, matcherOf } from '../general/blocks.ts';
import { Cuts } from '../general/cuts.ts';
import { groupDiagnostics, type Grouping } from '../general/group.ts';
import { placeIn } from '../general/places.ts';
import { openingOf } from '../general/signals.ts';
import { Tokens } from '../general/tokens.ts';
import type { Step } from '../step.ts';

const group: Step<GroupOptions & Grouping> = (lines, options) => {
  const [opens, heads] = [matcherOf(options.lines), matcherOf(options.heading)];
  const { shape } = new Tokens(lines);
  let heading = -1;
  const headings = lines.map((line, index) => (heading = heads(line) ? index : heading));
  const diagnostics = blocksOf(lines, options, 'skipped').map(({ head, start, end }) => {
    const { key, file, line } = opens(lines[head]!)!.groups ?? {};
    const above = headings[head]! < 0 ? undefined : heads(lines[headings[head]!]!);
    const named = file ?? above?.groups?.file ?? above?.input.trim();
    const opening = lines.slice(head, Math.min(end, head + 4)).map(({ text }) => openingOf(text));
    const place = named ? { file: named, line } : placeIn(opening.join('\n'));
    return { start, end, key: key ?? shape[head], name: key, place };
  });
  const cuts = new Cuts(lines);
  groupDiagnostics(lines, diagnostics, options, cuts);
  cuts.takeEmptyHeadings([...new Set(headings)].filter((index) => index >= 0));
  return cuts.apply();
};

export default group;
