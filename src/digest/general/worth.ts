import type { Line } from '../lines.ts';
import type { Vicinity } from './failures.ts';
import type { Family } from './families.ts';
import { inLibrary } from './frames.ts';
import { isTableRow } from './noise.ts';
import { isArrow, isLocated } from './roles.ts';
import { openingOf } from './signals.ts';
import { isMessage, type Survey } from './survey.ts';
import { Kind } from './tokens.ts';

/** Lines worth this much or more may take a digest past its ordinary budget. */
export const essential = 60;
/** The first line of a warning is worth at least this. */
export const leastOfReport = 50;
/** The worth of text that the agent asked to see. */
const wanted = essential;
/** The first pinned lines come before all else, and the others after errors, comparisons and totals. */
const pinned = { first: 100, firstChars: 600, others: 74 };
const spare = 2 ** 31;

const comparison = /\b(?:expected|actual|received|got|want(?:ed)?|left|right)\b|^\s*[-+>] /i;
const section = /^(?:diff --git |commit [\da-f]{7}|==> .* <==$|(?:={3,}|-{3,}|#{1,3}) \S(?!\/))/;
const testHeading = /^_{3,} \S.* _{3,}$|^\s*\d+\) \S/;
const isForeign = (text: string): boolean => isLocated(text) && inLibrary(text.slice(0, text.indexOf(' ')));
const wordBuckets = 1 << 16;

/** For a line, from 0 to 1, how rare its words are in this text. */
function rarityIn({ tokens, lines }: Survey): (line: number) => number {
  const counts = new Uint32Array(wordBuckets);
  const bucketOf = (token: number) => tokens.hash[token]! & (wordBuckets - 1);
  for (let token = tokens.first[lines.length]! - 1; token >= 0; token--) counts[bucketOf(token)]!++;
  return (line) => {
    let [sum, words] = [0, 1];
    for (let token = tokens.first[line]!; token < tokens.first[line + 1]!; token++) {
      if (tokens.kind[token] !== Kind.word) continue;
      sum += 1 / counts[bucketOf(token)]!;
      words++;
    }
    return sum / words;
  };
}

/** A sentence at the margin, deep inside indented data or source, came from another stream. */
const interrupts = (lines: Line[], index: number): boolean =>
  /^\p{L}\S*(?: \S+){2}/u.test(openingOf(lines[index]!.text)) &&
  [-1, 1].every((way) => /^(?: {4}|\t)/.test(lines[index + way]?.text ?? ''));

export interface Standing {
  vicinity: Vicinity;
  /** Families of which the later lines add ever less. */
  data: Family[];
  isGone: (index: number) => boolean;
  isWanted: (index: number) => boolean;
  failed: boolean;
}

/** How deep a line stands in an indented or drawn tree. */
const levelOf = (text: string): number => text.slice(0, 12).search(/[^\s│├└─┬|`+-]|$/);

/**
 * Each line's place in its family, the last counting as third. Past a few, more items of a plain list, or of anything
 * in a failure, say nothing new: their rank is `spare`. Rows of a table and branches of a tree do.
 */
function ranksOf({ lines }: Survey, { data, failed }: Standing): Uint32Array {
  const rank = new Uint32Array(lines.length);
  for (const family of data) {
    if (family.length === 0) continue;
    const level = levelOf(lines[family[0]!]!.text);
    const isFlat = family.slice(0, 50).every((line) => levelOf(lines[line]!.text) === level);
    const most = isTableRow(lines[family[0]!]!) || !isFlat ? spare : failed ? 4 : 20;
    family.forEach((line, nth) => (rank[line] = nth === family.length - 1 ? 2 : nth < most ? nth : spare));
  }
  return rank;
}

function worthToFailure({ lines, roles }: Survey, { vicinity, isGone, failed }: Standing, index: number): number {
  const [{ text }, role, distance] = [lines[index]!, roles[index], vicinity.distance[index]!];
  // The first errors tend to cause the others, and the last to end the run.
  const ordinal = vicinity.ordinal[index]!;
  const late = Math.min(ordinal / 2, vicinity.errors - ordinal, 12);
  if (role === 'error') {
    const followsOwn = roles[index - 1] === 'note' && !inLibrary(lines[index - 1]!.text);
    return isForeign(text) && !followsOwn && late > 0 ? 54 - late : 92 - late;
  }
  if (role === 'pass' || role === 'rule' || role === 'blank') return 0;
  if (vicinity.printed[index] && testHeading.test(text)) return 84 - late;
  const asPrint = vicinity.printed[index] ? 56 : 0;
  // The rows of a table have no bearing on one another.
  if (!distance || (!failed && isTableRow(lines[index]!))) return asPrint;
  if (role === 'progress' || role === 'log') return Math.max(asPrint, distance <= 3 ? 66 - late : 0);
  if (role === 'excerpt' || role === 'note') {
    const pointed = isArrow(text) || /^\s*> |required|requested here/.test(text);
    return role === 'excerpt' && isGone(index - 1) ? 0 : (pointed ? 80 : 64) - distance - late;
  }
  return Math.max((role === 'frame' || comparison.test(text) ? 86 - distance / 2 : 77 - distance) - late, asPrint);
}

/** How much each line matters, from 0 (not worth showing) to 100. */
export function worthOf(survey: Survey, standing: Standing): Float32Array {
  const { lines, roles, quoted, tokens } = survey;
  const { isGone, isWanted, failed } = standing;
  const [rarity, rank] = [rarityIn(survey), ranksOf(survey, standing)];

  const isHeader = (index: number) =>
    isTableRow(lines[index]!) && !lines.slice(0, index).some(isTableRow) && !/\d/.test(lines[index]!.text);

  const ordinary = (index: number): number => {
    const [{ text }, role] = [lines[index]!, roles[index]];
    const early = 1 / (1 + index / 40);
    if (role === 'mark') return 48;
    if ((quoted[index] || role === 'plain') && interrupts(lines, index)) return 49;
    if (quoted[index] && section.test(text)) return 46;
    // An error that no pattern knows may stand amid source, at the margin.
    if (quoted[index]) return Math.max(20 + 22 * early, failed && /^\p{L}/u.test(text) ? 20 + 24 * rarity(index) : 0);
    // A linter fails over findings that it does not call errors.
    if (role === 'warning' || (role === 'excerpt' && roles[index - 1] === 'warning' && isArrow(text))) {
      return (failed && !isForeign(text) ? essential : leastOfReport) + 5 * early;
    }
    if (isMessage(survey, index)) return ordinary(index - 2);
    if (role === 'frame') return 46 + 4 * early;
    if (role === 'excerpt') return 30 + 10 * early;
    if (role === 'rule' || tokens.countIn(index) === 0) return 0;
    if (index < 8 && isHeader(index)) return 58;
    if (index < 3 || section.test(text)) return 46;
    const known = role === 'pass' || role === 'progress' ? 10 : 0;
    const common = Math.min(Math.log2(1 + rank[index]!) * 2, 8);
    return Math.max(1, 26 + 18 * rarity(index) + 4 * early - levelOf(text) * 1.5 - known - common);
  };

  const worth = new Float32Array(lines.length);
  let [fromEnd, totals] = [0, 0];
  for (let index = lines.length - 1; index >= 0; index--) {
    if (isGone(index)) continue;
    const [line, role] = [lines[index]!, roles[index]];
    const isSpare = rank[index] === spare && role !== 'error' && role !== 'mark' && !standing.vicinity.printed[index];
    let value = isSpare ? 0 : Math.max(ordinary(index), worthToFailure(survey, standing, index));
    if (isWanted(index)) value = Math.max(value, wanted + (section.test(line.text) ? 8 : 1 - index / lines.length));
    if (role !== 'blank' && role !== 'rule' && fromEnd++ < 8 && !quoted[index]) {
      value = Math.max(value, role === 'error' ? 96 : fromEnd <= 3 ? 90 : isSpare ? 0 : 52);
    }
    if (role === 'total') value = Math.max(value, totals++ < 8 ? 88 : 45);
    worth[index] = value;
  }
  let pinnedChars = 0;
  lines.forEach((line, index) => {
    if (!line.pinned) return;
    pinnedChars += line.text.length + 1;
    worth[index] = pinnedChars <= pinned.firstChars ? pinned.first : Math.max(worth[index]!, pinned.others) + 2;
  });
  return worth;
}
