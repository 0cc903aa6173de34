import type { CommitsOptions } from '../../generated/policy.ts';
import { historyRows, parseHistory } from '../diff/history.ts';
import { sizeOf } from '../lines.ts';
import { surround } from '../listing/surround.ts';
import type { Step } from '../step.ts';

/** Whoever asks for this few commits means to read their messages. */
const few = 5;

const commits: Step<Required<CommitsOptions>> = (lines, options, context) => {
  const { commits: found, others } = parseHistory(lines);
  const maxChars = Math.min(options.maxChars, context.room);
  const isBrief = found.every(({ length, files }) => length === 1 && files.length === 0);
  if (others.length > Math.max(found.length / 2, 3) || found.length === 0) return lines;
  if (isBrief && sizeOf(lines) <= maxChars) return lines;
  return surround(others, found[0]!.at, maxChars, context, (room) =>
    historyRows(found, found.length <= few ? room : options.chars, room),
  );
};

export default commits;
