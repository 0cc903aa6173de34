import type { Cuts } from './cuts.ts';
import { isFailedTest } from './failures.ts';
import { groupedBy } from './families.ts';
import { type Diagnostic, foldDiagnostics } from './group.ts';
import { placeIn } from './places.ts';
import { isArrow, isLocated } from './roles.ts';
import { openingOf } from './signals.ts';
import { depthOf, type Survey } from './survey.ts';

const [fewestAlike, longest] = [4, 40];

/** Stretches between blank lines and rules that quote source, so are findings of some tool. */
function paragraphsOf({ roles }: Survey, cuts: Cuts): Diagnostic[] {
  const inside = (index: number) => index in roles && roles[index] !== 'blank' && roles[index] !== 'rule';
  const paragraphs: Diagnostic[] = [];
  for (let index = roles.indexOf('excerpt'); index >= 0;) {
    let [start, end] = [index, index + 1];
    while (inside(start - 1)) start--;
    while (inside(end)) end++;
    if (end - start <= longest && !cuts.has(index)) paragraphs.push({ start, end });
    index = roles.indexOf('excerpt', end);
  }
  return paragraphs;
}

/** What a paragraph says apart from its source, names and numbers. Undefined for one that must stay as it is. */
function keyOf(survey: Survey, { start, end }: Diagnostic): string | undefined {
  const { lines, roles, tokens } = survey;
  if (roles[start] === 'excerpt' || depthOf(lines[start]!) > 2) return undefined;
  const parts = [];
  for (let index = start; index < end; index++) {
    const [role, { text }] = [roles[index], lines[index]!];
    if (role === 'excerpt' && !isArrow(text) && !/^\s*\^.*\w/.test(text)) continue;
    if (role === 'mark' || role === 'frame' || isLocated(text) || isArrow(text)) return undefined;
    if (role === 'error' && isFailedTest(text)) return undefined;
    parts.push(role === 'error' ? text.trim() : tokens.shape[index]);
  }
  return parts.join('\n');
}

/** Groups the findings of tools that give each a paragraph and do not open it with a severity or a place. */
export function groupParagraphs(survey: Survey, cuts: Cuts): void {
  const { lines } = survey;
  const keyed = paragraphsOf(survey, cuts).map((paragraph) => ({ ...paragraph, key: keyOf(survey, paragraph) }));
  for (const [example, ...rest] of groupedBy(keyed, ({ key }) => key)) {
    if (example!.key === undefined || rest.length + 1 < fewestAlike) continue;
    for (const one of rest) {
      for (let index = one.start; index < one.end; index++) one.place ??= placeIn(openingOf(lines[index]!.text));
    }
    if (rest[0]!.place) foldDiagnostics(lines, example!, rest, 160, cuts);
  }
}
