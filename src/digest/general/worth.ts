import { indentOf } from '../lines.ts';
import type { Vicinity } from './failures.ts';
import type { Family } from './families.ts';
import { inLibrary } from './frames.ts';
import { isLocated } from './roles.ts';
import type { Survey } from './survey.ts';
import { word } from './tokens.ts';

/** Lines worth this much or more may take a digest past its ordinary budget. */
export const essential = 60;
/** The worth of text that the agent asked to see. */
const wanted = essential;
export const pinned = 100;

const comparison = /\b(?:expected|actual|received|got|want(?:ed)?|left|right)\b|^\s*[-+>] /i;
const section = /^(?:diff --git |commit [\da-f]{7}|==> .* <==$|(?:={3,}|-{3,}|#{1,3}) \S(?!\/))/;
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
      if (tokens.kind[token] !== word) continue;
      sum += 1 / counts[bucketOf(token)]!;
      words++;
    }
    return sum / words;
  };
}

export interface Standing {
  vicinity: Vicinity;
  /** Families of which the later lines add ever less. */
  data: Family[];
  isGone: (index: number) => boolean;
  isWanted: (index: number) => boolean;
  failed: boolean;
}

/** How much each line matters, from 0 to 100. */
export function worthOf(survey: Survey, { vicinity, data, isGone, isWanted, failed }: Standing): Float32Array {
  const { lines, roles, quoted } = survey;
  const { distance, ordinal, printed } = vicinity;
  const worth = new Float32Array(lines.length);
  const rarity = rarityIn(survey);
  const rank = new Uint32Array(lines.length);
  for (const family of data) family.forEach((line, nth) => (rank[line] = nth === family.length - 1 ? 2 : nth));
  let [fromEnd, totals] = [0, 0];

  const ordinary = (index: number): number => {
    const { text } = lines[index]!;
    const role = roles[index];
    const early = 1 / (1 + index / 40);
    if (role === 'blank' || role === 'rule') return 0;
    // A linter fails over findings that it does not call errors.
    const finding =
      role === 'warning' || (role === 'excerpt' && roles[index - 1] === 'warning' && text.includes('--> '));
    if (finding) return (failed && !isForeign(text) ? essential : 50) + 5 * early;
    if (role === 'excerpt') return 30 + 10 * early;
    if (role === 'mark') return 48;
    if (section.test(text)) return 46;
    if (quoted[index]) return 20 + 22 * early;
    if (index < 3) return 47;
    const depth = Math.min(
      indentOf(text.slice(0, 24).replace(/^[│├└─┬|`+ -]+/, (tree) => ' '.repeat(tree.length))),
      12,
    );
    const known = role === 'pass' || role === 'progress' ? 10 : 0;
    return 26 + 18 * rarity(index) + 4 * early - depth * 1.5 - known - Math.min(Math.log2(1 + rank[index]!) * 2, 8);
  };
  const forFailure = (index: number): number => {
    const { text } = lines[index]!;
    const role = roles[index];
    const late = Math.min(ordinal[index]! / 2, 12);
    if (role === 'error') {
      const followsFromOwn = roles[index - 1] === 'note' && !inLibrary(lines[index - 1]!.text);
      return isForeign(text) && !followsFromOwn && ordinal[index] ? 54 - late : 92 - late;
    }
    if (role === 'excerpt' && isGone(index - 1)) return 0;
    if (role === 'pass' || role === 'progress' || role === 'rule' || role === 'blank') return 0;
    if (!distance[index] || rank[index]! > 60) return printed[index] && rank[index]! <= 60 ? 56 : 0;
    if (role === 'excerpt' || role === 'note')
      return (/--> |^\s*> |required/.test(text) ? 80 : 64) - distance[index]! - late;
    const telling = role === 'frame' || comparison.test(text);
    return Math.max((telling ? 86 - distance[index]! / 2 : 77 - distance[index]!) - late, printed[index] ? 56 : 0);
  };

  for (let index = lines.length - 1; index >= 0; index--) {
    if (isGone(index)) continue;
    const role = roles[index];
    let value = Math.max(ordinary(index), forFailure(index));
    if (isWanted(index))
      value = Math.max(value, wanted + (section.test(lines[index]!.text) ? 8 : 1 - index / lines.length));
    if (role !== 'blank' && role !== 'rule' && fromEnd++ < 8 && !quoted[index]) {
      value = Math.max(value, role === 'error' ? 96 : fromEnd <= 3 ? 90 : 52);
    }
    if (role === 'total') value = Math.max(value, totals++ < 8 ? 88 : 45);
    worth[index] = lines[index]!.pinned ? pinned : value;
  }
  return worth;
}
