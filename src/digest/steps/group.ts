import type { GroupOptions } from '../../generated/policy.ts';
import { type Block, blocksOf, matcherOf } from '../general/blocks.ts';
import { Cuts } from '../general/cuts.ts';
import { groupDiagnostics, type Grouping } from '../general/group.ts';
import { placeIn } from '../general/places.ts';
import { looksLikeError, openingOf } from '../general/signals.ts';
import { Tokens } from '../general/tokens.ts';
import type { Line } from '../lines.ts';
import type { Step } from '../step.ts';

/** The end of the text ends an `until` block too, unless it runs on for longer than the others or into an error. */
function reportsIn(lines: Line[], options: GroupOptions): Block[] {
  const closed = blocksOf(lines, options, 'skipped');
  const last = options.through ? undefined : blocksOf(lines, options, 'to the end')[closed.length];
  if (!last || !closed.some(({ head, end }) => end - head >= last.end - last.head)) return closed;
  return lines.slice(last.head + 1).some(({ text }) => looksLikeError(text)) ? closed : [...closed, last];
}

const group: Step<GroupOptions & Grouping> = (lines, options) => {
  const [opens, heads] = [matcherOf(options.lines), matcherOf(options.heading)];
  const { shape } = new Tokens(lines);
  let heading = -1;
  const headings = lines.map((line, index) => (heading = heads(line) ? index : heading));
  const diagnostics = reportsIn(lines, options).map(({ head, start, end }) => {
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
