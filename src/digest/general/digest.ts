import { isBlank, type Line, sizeOf } from '../lines.ts';
import { clamped } from './clamp.ts';
import { isYaml } from './content.ts';
import { Cuts } from './cuts.ts';
import { vicinityOf } from './failures.ts';
import { type Budget, fitWithin } from './fit.ts';
import { foldLibraryFrames, tracesOf } from './frames.ts';
import { inHunks } from './hunks.ts';
import { foldNoise, isList } from './noise.ts';
import { groupParagraphs } from './paragraphs.ts';
import { cutRepeats } from './repeats.ts';
import { groupReports } from './reports.ts';
import { isLogged } from './roles.ts';
import { type Survey, surveyOf } from './survey.ts';
import { hasControls, isRedrawn, withoutEscapes } from './terminal.ts';
import { settled } from './tidy.ts';
import { worthOf } from './worth.ts';

export interface Occasion extends Budget {
  /** The command is one that shows text, such as `sed` or `git diff`. */
  asked: boolean;
  failed: boolean;
  /** The host would show little of the text, so there is no use in keeping the most of it. */
  flood: boolean;
}

/** With this share of noise, a text is the log of a run, and its other lines compete for the budget. */
const noisyShare = 0.3;
/** Errors and their context may take this many ordinary budgets. */
const stretch = 2.5;
/** Bounds the time that a flood of tiny lines can take. */
const mostLines = { over: 400_000, head: 50_000, tail: 50_000, errors: 50_000 };
const slack = 1.25;

function withoutControls(lines: Line[], hunks: Uint8Array): Line[] {
  return lines.map((line, index) => {
    if (line.cut || !hasControls(line.text)) return line;
    return { ...line, text: hunks[index] || !isRedrawn(line.text) ? withoutEscapes(line.text) : settled(line.text) };
  });
}

function cutRules({ roles }: Survey, cuts: Cuts): void {
  const rules = [];
  for (let index = roles.indexOf('rule'); index >= 0; index = roles.indexOf('rule', index + 1)) rules.push(index);
  if (rules.length < 2) return;
  const mark = cuts.mark(rules[0]!, 'separator lines');
  for (const index of rules) cuts.take(index, index + 1, mark);
}

/** The lines that are left with their worth, tidied unless `isVerbatim`. A mark is worth what the line above it is. */
function leftBy(cuts: Cuts, { lines }: Survey, worth: Float32Array, isVerbatim: (index: number) => boolean) {
  const [left, values]: [Line[], number[]] = [[], []];
  cuts.visit((line, index) => {
    const loose = index !== undefined && !line.cut && !isVerbatim(index);
    if (loose && isBlank(line) && (left.length === 0 || isBlank(left.at(-1)!))) return;
    const text = loose ? line.text.trimEnd() : line.text;
    left.push(text === line.text ? line : { ...line, text });
    const above = Math.min(values.at(-1) ?? 48, 80) - 0.001;
    values.push(index === undefined ? above : lines[index]!.cut ? Math.max(above, worth[index]!) : worth[index]!);
  });
  while (left.at(-1)?.text === '' && !left.at(-1)!.cut) left.pop();
  return { left, values: Float32Array.from(values.slice(0, left.length)) };
}

/** Removes the noise from any text and fits the rest to a budget. Returns `given` if it is best left as it is. */
export function digestAnything(given: Line[], occasion: Occasion): Line[] {
  const { chars, ceiling, failed, flood } = occasion;
  const asked = !flood && (occasion.asked || (!failed && isYaml(given)));
  const bounded = clamped(given, mostLines);
  const hunks = inHunks(bounded);
  const lines = withoutControls(bounded, hunks);
  const survey = surveyOf(lines, hunks);
  const { roles, quoted } = survey;
  const cuts = new Cuts(lines);
  const isGone = (index: number) => cuts.has(index);

  const traces = tracesOf(survey);
  if (!asked) groupParagraphs(survey, cuts);
  groupReports(survey, cuts, ({ start, located }) => !asked || located || isLogged(lines[start]!.text));
  foldLibraryFrames(survey, traces, cuts);
  const vicinity = vicinityOf(survey, isGone);
  const data = foldNoise(survey, vicinity, cuts, asked);

  const size = sizeOf(lines);
  const lists = size < chars * 2 && !failed ? [] : data.filter((family) => family.length >= 12 && isList(family));
  const noise = cuts.size + sizeOf(lists.flat().map((index) => lines[index]!));
  const isNoisy = noise >= size * (failed ? noisyShare / 2 : noisyShare) || given.some((line) => line.cut);
  const isRun = flood || (!asked && isNoisy);
  cutRepeats(survey, cuts, (index) =>
    isRun ? !quoted[index] && roles[index] !== 'error' && !lines[index]!.pinned : roles[index] === 'frame',
  );
  const isBestLeft = !isRun && size <= ceiling && cuts.size < chars * (asked ? 1.5 : 0.3);
  if (isBestLeft) return size < sizeOf(given) * 0.85 ? lines : given;
  if (isRun) cutRules(survey, cuts);

  // The source that a failed run quotes is context for its errors. Elsewhere it is what was asked for.
  const isWanted = (index: number) => !flood && (!isRun || (quoted[index] === 1 && (!failed || hunks[index] === 1)));
  const worth = worthOf(survey, { vicinity, data, isGone, isWanted, failed });
  const { left, values } = leftBy(cuts, survey, worth, (index) => !isRun || quoted[index] === 1);
  if (!isRun) return fitWithin(left, values, { ...occasion, chars: ceiling });
  // A trip back for a cut line costs more than a small excess.
  if (sizeOf(left) <= Math.min(chars * slack, ceiling)) return left;
  const kept = sizeOf(lines.filter((line, index) => line.pinned || isWanted(index)));
  return fitWithin(left, values, { ...occasion, ceiling: Math.min(ceiling, chars * stretch + kept) });
}
