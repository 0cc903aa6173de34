import type { ListingOptions } from '../../generated/policy.ts';
import type { Line } from '../lines.ts';
import { countOf, listingRows } from '../listing/listing.ts';
import { readLong } from '../listing/long.ts';
import { readCounts, readPaths, readTree } from '../listing/paths.ts';
import { biggestRows, readSizes } from '../listing/sizes.ts';
import { readStatus } from '../listing/status.ts';
import { surround } from '../listing/surround.ts';
import { plainLines } from '../listing/text.ts';
import type { Step } from '../step.ts';

const readers = [readLong, readTree, readStatus, readCounts, readPaths];
const maxLines = 150_000;
const trialLines = 40;

/** A reader that finds nothing at the start, in the middle or at the end is not run on the rest. */
function trialOf(lines: Line[]): Line[] {
  const starts = [0, lines.length >> 1, lines.length - trialLines];
  return lines.length < trialLines * 4 ? lines : starts.flatMap((start) => lines.slice(start, start + trialLines));
}

const listing: Step<Required<ListingOptions>> = (given, { chars, maxChars }, context) => {
  if (given.length > maxLines) return given;
  const lines = plainLines(given);
  // Lines such as `find: ‘x’: Permission denied` may well outnumber the names.
  const isMostly = (count: number, others: typeof lines) =>
    count > 2 * others.filter(({ text }) => !/^[\w/]+: |^\[fd error\]/.test(text)).length;
  const trial = trialOf(lines);
  const sizes = readSizes(readSizes(trial).rows.length > 0 ? lines : []);
  if (isMostly(sizes.rows.length, sizes.others)) {
    return surround(sizes.others, 0, Math.min(chars, context.room), context, (room) => biggestRows(sizes, room));
  }
  for (const read of readers) {
    if (read !== readPaths && countOf(read(trial).groups) === 0) continue;
    const { groups, others } = read(lines);
    if (!isMostly(countOf(groups), others)) continue;
    const start = lines.find((line, index) => line.text && line !== others[index])!.at;
    return surround(others, start, Math.min(maxChars, context.room), context, (room) =>
      listingRows(groups, chars, room),
    );
  }
  return given;
};

export default listing;
