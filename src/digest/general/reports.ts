import type { Cuts } from './cuts.ts';
import { groupedBy, shapesOf } from './families.ts';
import { inLibrary } from './frames.ts';
import { type Diagnostic, foldDiagnostics } from './group.ts';
import { type Place, placeIn } from './places.ts';
import { isLocated, isLogged, withoutGutter } from './roles.ts';
import { openingOf } from './signals.ts';
import { depthOf, type Survey } from './survey.ts';

/** An error or a warning, with the lines that belong to it. */
interface Report extends Diagnostic {
  located: boolean;
}

const longestReport = 200;
const remark = /^\s*(?:= )?(?:help|note|hint)\b/;
const underHeading = /^ +(\d+):\d+ /;

function endOfReport({ lines, roles }: Survey, head: number): number {
  const depth = depthOf(lines[head]!);
  let end = head + 1;
  for (; end < lines.length && end < head + longestReport; end++) {
    const role = roles[end];
    if (role === 'excerpt' || role === 'frame') continue;
    if (role === 'blank' && roles[end + 1] === 'excerpt') continue;
    if (role === 'blank' || role === 'mark' || role === 'pass' || role === 'progress' || role === 'log') break;
    const { text } = lines[end]!;
    if (role === 'note' ? /\bnote\b/.test(text) : remark.test(text)) continue;
    if (isLocated(text)) break;
    const underlined = roles[end + 1] === 'excerpt' && /^\s*[\^~]/.test(lines[end + 1]!.text);
    if (!underlined && depthOf(lines[end]!) <= depth) break;
  }
  return end;
}

function reportsOf(survey: Survey, severity: 'error' | 'warning', cuts: Cuts): Report[] {
  const { lines, roles } = survey;
  const reports: Report[] = [];
  for (let start = roles.indexOf(severity); start >= 0;) {
    const end = endOfReport(survey, start);
    const arrowed = end > start + 1 && roles[start + 1] === 'excerpt' && lines[start + 1]!.text.includes('--> ');
    const located = arrowed || isLocated(lines[start]!.text);
    const hidesError = severity === 'warning' && !located && roles.slice(start, end).includes('error');
    // The source that a compiler quotes may well say "error".
    if (located) for (let at = start + 1; at < end; at++) if (roles[at] === 'error') roles[at] = 'excerpt';
    if (!cuts.has(start) && !hidesError) reports.push({ start, end, located });
    start = roles.indexOf(severity, end);
  }
  return reports;
}

/** What a report says, less where. */
function wordingOf({ lines, roles }: Survey, { start, end, located }: Report): string {
  const head = withoutGutter(lines[start]!.text);
  const wording = [located ? head.replace(/^ *\S*\d[):\]]* +/, '') : head];
  for (let index = start + 1; index < Math.min(end, start + 12); index++) {
    const isSource = located && (roles[index] === 'excerpt' || roles[index + 1] === 'excerpt');
    if (!isSource) wording.push(openingOf(lines[index]!.text));
  }
  return wording.join('\n');
}

/** The first report of each wording. Where that makes too many, numbers do not count, and then the later ones go. */
function examplesOf(survey: Survey, kind: Report[], most: number): Report[] {
  const logged = isLogged(survey.lines[kind[0]!.start]!.text);
  const sample = kind.slice(0, 2000).map((report) => ({ report, wording: wordingOf(survey, report) }));
  let variants = groupedBy(sample, ({ wording }) => wording);
  if (logged || variants.length > 12) variants = groupedBy(sample, ({ wording }) => wording.replace(/\d\w*/g, '0'));
  const shown = logged && variants.length > 8 ? 3 : most;
  return variants.slice(0, shown).map(([first]) => first!.report);
}

/** For each line, the index of the file name that it stands under, for linters that print one. */
function headingsOf({ lines, roles }: Survey, reports: Report[]): Map<number, number> {
  const headings = new Map<number, number>();
  for (const { start } of reports.filter(({ start }) => underHeading.test(lines[start]!.text))) {
    const heading = headings.get(start - 1) ?? (roles[start - 1] === 'plain' ? start - 1 : undefined);
    if (heading !== undefined) headings.set(start, heading);
  }
  return headings;
}

/** Leaves an example of each kind of warning and of each different error, and the places of the others. */
export function groupReports(survey: Survey, cuts: Cuts, mayFold: (report: Report) => boolean): void {
  const { lines, tokens } = survey;
  const warnings = reportsOf(survey, 'warning', cuts).filter(mayFold);
  const errors = reportsOf(survey, 'error', cuts).filter(mayFold);
  const headings = headingsOf(
    survey,
    [...warnings, ...errors].sort((a, b) => a.start - b.start),
  );
  const placeOf = ({ start, end }: Report): Place | undefined => {
    const [heading, { text }] = [headings.get(start), lines[start]!];
    if (heading !== undefined) return { file: lines[heading]!.text.trim(), line: underHeading.exec(text)![1] };
    return placeIn(openingOf(text)) ?? (end > start + 1 ? placeIn(openingOf(lines[start + 1]!.text)) : undefined);
  };
  for (const reports of [warnings, errors]) {
    const byStart = new Map(reports.map((report) => [report.start, report]));
    for (const family of shapesOf(tokens, [...byStart.keys()], reports === warnings)) {
      const kind = family.map((start) => byStart.get(start)!);
      const { located, start } = kind[0]!;
      const foreign = located && inLibrary(lines[start]!.text);
      if (kind.length < (foreign ? 2 : reports === errors ? 6 : 4)) continue;
      const most = foreign ? 1 : reports === warnings ? (located ? 1 : 5) : located ? 10 : 40;
      const examples = new Set(examplesOf(survey, kind, most));
      const rest = kind.filter((report) => !examples.has(report));
      if (located && !foreign) for (const report of rest.slice(0, 5000)) report.place = placeOf(report);
      foldDiagnostics(lines, [...examples].at(-1)!, rest, reports === errors ? 500 : 160, cuts);
    }
  }
  cuts.takeEmptyHeadings([...new Set(headings.values())]);
}
