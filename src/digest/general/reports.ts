import type { Cuts } from './cuts.ts';
import { isFailedTest } from './failures.ts';
import { type Family, groupedBy, shapesOf, templateOf } from './families.ts';
import { inLibrary } from './frames.ts';
import { type Diagnostic, foldDiagnostics } from './group.ts';
import { type Place, placeIn } from './places.ts';
import { isArrow, isLocated, isLogged, isUnderline, withoutGutter } from './roles.ts';
import { openingOf } from './signals.ts';
import { depthOf, type Survey } from './survey.ts';

/** An error or a warning, with the lines that belong to it. */
interface Report extends Diagnostic {
  located: boolean;
}

const longestReport = 200;
const remark = /^\s*(?:= )?(?:help|note|hint)\b/;
const explanation = /^E(?: {2}|$)/;
const placeAlone = /^ +\S+\.\w+:\d+:(?:\d+:)?(?: \S+)?$/;
const fileAlone = /^ *\S+$/;
const underHeading = /^ +(\d+):\d+ /;

function endOfReport({ lines, roles }: Survey, head: number): number {
  const depth = depthOf(lines[head]!);
  let end = head + 1;
  for (; end < lines.length && end < head + longestReport; end++) {
    const role = roles[end];
    if (role === 'excerpt' || role === 'frame') continue;
    if (role === 'blank') {
      const next = roles[end + 1];
      const isUnder = (next === 'plain' || next === 'warning' || next === 'error') && depthOf(lines[end + 1]!) > depth;
      if (next === 'excerpt' || (isUnder && roles[head] === 'warning')) continue;
      break;
    }
    if (role === 'mark' || role === 'pass' || role === 'progress' || role === 'log' || role === 'total') break;
    const { text } = lines[end]!;
    if (role === 'note' ? /\bnote\b/.test(text) : remark.test(text)) continue;
    if (explanation.test(text) && explanation.test(lines[head]!.text)) continue;
    if (isLocated(text)) break;
    const underlined = roles[end + 1] === 'excerpt' && isUnderline(lines[end + 1]!.text);
    if (!underlined && depthOf(lines[end]!) <= depth) break;
  }
  return end;
}

function reportsOf(survey: Survey, severity: 'error' | 'warning', cuts: Cuts): Report[] {
  const { lines, roles } = survey;
  const reports: Report[] = [];
  for (let start = roles.indexOf(severity); start >= 0;) {
    const end = endOfReport(survey, start);
    const below = lines.slice(start + 1, Math.min(end, start + 3));
    const located = isLocated(lines[start]!.text) || below.some(({ text }) => isArrow(text) || placeAlone.test(text));
    let hidesError = false;
    for (let at = start + 1; at < end; at++) {
      if (roles[at] !== 'error') continue;
      // A finding may well say "error" in the source that it quotes, or above it.
      if (located && roles.slice(at + 1, Math.min(at + 3, end)).includes('excerpt')) roles[at] = 'excerpt';
      else hidesError ||= severity === 'warning';
    }
    if (!cuts.has(start) && !hidesError) reports.push({ start, end, located });
    start = roles.indexOf(severity, end);
  }
  return reports;
}

const withoutPlace = (text: string): string => withoutGutter(text).replace(/^ *\S*\d[):\]]* +/, '');

/** Reports by the shape of their first lines. Where that has hardly a word, the name in it is the rule's, and counts. */
function kindsOf({ lines, tokens }: Survey, heads: number[], overWords: boolean): Family[] {
  return shapesOf(tokens, heads, overWords).flatMap((family) => {
    if (family.length < 2 || !isLocated(lines[family[0]!]!.text) || templateOf(tokens, family).words > 1)
      return [family];
    return groupedBy(family, (head) => withoutPlace(lines[head]!.text).split(' ', 1)[0]);
  });
}

/** What a report says, less where. */
function wordingOf({ lines, roles }: Survey, { start, end, located }: Report): string {
  const wording = [located ? withoutPlace(lines[start]!.text) : withoutGutter(lines[start]!.text)];
  for (let index = start + 1; index < Math.min(end, start + 12); index++) {
    const isSource = located && (roles[index] === 'excerpt' || roles[index + 1] === 'excerpt');
    if (!isSource) wording.push(openingOf(lines[index]!.text));
  }
  return wording.join('\n').replace(/ +/g, ' ');
}

/** The first report of each wording. Where that makes too many, numbers do not count, and then the later ones go. */
function examplesOf(survey: Survey, kind: Report[], most: number): Report[] {
  const logged = isLogged(survey.lines[kind[0]!.start]!.text);
  const sample = kind.slice(0, 2000).map((report) => ({ report, wording: wordingOf(survey, report) }));
  let variants = groupedBy(sample, ({ wording }) => wording);
  if (logged || variants.length > 12) variants = groupedBy(sample, ({ wording }) => wording.replace(/\d\w*/g, '0'));
  const isFlood = variants.length > 8 && (logged || !isFailedTest(survey.lines[kind[0]!.start]!.text));
  const shown = isFlood && !kind[0]!.located ? Math.min(logged ? 3 : 8, most) : most;
  return variants.slice(0, shown).map(([first]) => first!.report);
}

/** For each line, the index of the file name that it stands under, for linters that print one. */
function headingsOf({ lines, roles }: Survey, reports: Report[]): Map<number, number> {
  const headings = new Map<number, number>();
  let [heading, next] = [-1, -1];
  for (const { start, end } of reports.filter(({ start }) => underHeading.test(lines[start]!.text))) {
    if (start !== next)
      heading = roles[start - 1] === 'plain' && fileAlone.test(lines[start - 1]!.text) ? start - 1 : -1;
    if (heading >= 0) headings.set(start, heading);
    next = end;
  }
  return headings;
}

/** Leaves an example of each kind of warning and of each different error, and the places of the others. */
export function groupReports(survey: Survey, cuts: Cuts, mayFold: (report: Report) => boolean): void {
  const { lines } = survey;
  const warnings = reportsOf(survey, 'warning', cuts).filter(mayFold);
  const errors = reportsOf(survey, 'error', cuts).filter(mayFold);
  const headings = headingsOf(
    survey,
    [...warnings, ...errors].sort((a, b) => a.start - b.start),
  );
  const placeOf = ({ start, end }: Report): Place | undefined => {
    const [heading, { text }] = [headings.get(start), lines[start]!];
    if (heading !== undefined) return { file: lines[heading]!.text.trim(), line: underHeading.exec(text)![1] };
    return placeIn(
      lines
        .slice(start, Math.min(end, start + 3))
        .map((line) => openingOf(line.text))
        .join('\n'),
    );
  };
  for (const reports of [warnings, errors]) {
    const byStart = new Map(reports.map((report) => [report.start, report]));
    for (const family of kindsOf(survey, [...byStart.keys()], reports === warnings)) {
      const kind = family.map((start) => byStart.get(start)!);
      const { located, start } = kind[0]!;
      const foreign = located && inLibrary(lines[start]!.text);
      if (kind.length < (foreign ? 2 : reports === errors ? 6 : 4)) continue;
      const most = foreign ? 1 : reports === warnings ? (located ? 1 : 5) : located ? 8 : 40;
      const examples = new Set(examplesOf(survey, kind, most));
      // Of errors that a program survived many times, the last is the likeliest to have ended it.
      const last = kind.at(-1)!;
      const isNew = ![...examples].some((example) => wordingOf(survey, example) === wordingOf(survey, last));
      const final = reports === errors && !located && isNew ? last : undefined;
      const rest = kind.filter((report) => !examples.has(report) && report !== final);
      if (located && !foreign) for (const report of rest.slice(0, 5000)) report.place = placeOf(report);
      foldDiagnostics(lines, [...examples].at(-1)!, rest, reports === errors ? 500 : 160, cuts);
    }
  }
  cuts.takeEmptyHeadings([...new Set(headings.values())]);
}
