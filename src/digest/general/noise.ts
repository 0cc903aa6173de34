import { type Line, sizeOf } from '../lines.ts';
import type { Cuts } from './cuts.ts';
import { FailureNeeds, type Vicinity } from './failures.ts';
import { familiesOf, type Family, groupedBy, splitOffOddOnes, type Template, templateOf } from './families.ts';
import type { Role } from './roles.ts';
import { isMessage, type Survey } from './survey.ts';

type Foldable = Extract<Role, 'pass' | 'progress' | 'log' | 'total' | 'plain'>;

/** The fewest alike lines that are folded: of a program that was run, and of one that was asked to show something. */
const fewest: Record<Foldable, [run: number, shown: number]> = {
  pass: [12, 30],
  progress: [5, 15],
  log: [4, 12],
  total: [10, Infinity],
  plain: [7, 40],
};
const [fewestChars, namesRoom] = [150, 220];
const field = /^\s+(?:- )?"?[\w./-]+"?(?::| +=)/;
const columns = /\S(?: {2,}|\t| [|│] )\S.*(?: {2,}|\t| [|│] )\S/;

/** The names that differ, where they are few enough to be worth giving in the mark. */
function namesIn({ tokens }: Survey, family: Family, { namesAt }: Template): string {
  if (namesAt === undefined || family.length > 40) return '';
  const names = [...new Set(family.map((line) => tokens.textOf(line, namesAt)))].join(' ');
  const areNumbered = new Set(names.replace(/\d+/g, '').split(' ')).size === 1;
  return names.length <= namesRoom && !areNumbered ? `: ${names}` : '';
}

interface Fold {
  example: number;
  rest: Family;
  names: string;
}

export const isTableRow = ({ text }: Line): boolean => columns.test(text.slice(0, 200));

/** Whether the lines mostly stand next to each other, as in a list, and unlike the fields of records. */
export const isList = (family: Family): boolean =>
  family.filter((line, nth) => family[nth + 1] === line + 1).length * 2 >= family.length;

/** Rows of a table or a listing are data: each says something of its own. */
function isNoise(
  { lines }: Survey,
  family: Family,
  role: Foldable,
  { words, namesAt }: Template,
  asked: boolean,
): boolean {
  const [line, size] = [lines[family[0]!]!, family.length];
  if (size < fewest[role][asked ? 1 : 0]) return false;
  if (role !== 'plain') return !asked || role !== 'log' || words > 0;
  if (isTableRow(line) && (asked || words < 3 || namesAt !== undefined || size < 20)) return false;
  if (asked) return words >= 2 && namesAt === undefined;
  if (words >= 2) return true;
  return size >= 20 && (namesAt === undefined || words === 1) && (isList(family) || !field.test(line.text));
}

/** Passes are all one family. Steps of progress need share only their verb and length, as they may name several things. */
function familiesFor({ tokens }: Survey, role: Foldable, indexes: number[]): Family[] {
  if (role === 'pass') return [indexes];
  if (role !== 'progress') return familiesOf(tokens, indexes);
  const families = familiesOf(tokens, indexes);
  const strays = families
    .filter(({ length }) => length < fewest.progress[0])
    .flat()
    .sort((a, b) => a - b);
  const byVerb = groupedBy(strays, (line) => `${tokens.hash[tokens.first[line]!]} ${tokens.countIn(line)}`);
  return [
    ...families.filter(({ length }) => length >= fewest.progress[0]),
    ...byVerb.flatMap((family) => splitOffOddOnes(tokens, family)),
  ];
}

/** Examples that stand together and repeat alike are one block, with one mark. */
function cutFolds(folds: Fold[], cuts: Cuts): void {
  folds.sort((a, b) => a.example - b.example);
  const follows = (one: Fold, before: Fold) =>
    one.example - before.example <= 2 && one.rest[0]! - before.rest[0]! === one.example - before.example;
  for (let start = 0, end = 1; start < folds.length; start = end++) {
    while (end < folds.length && follows(folds[end]!, folds[end - 1]!)) end++;
    const block = folds.slice(start, end);
    const what = block.length > 1 ? 'similar lines' : 'similar';
    const mark = cuts.mark(block.at(-1)!.example + 1, what + (block.find(({ names }) => names)?.names ?? ''));
    for (const { rest } of block) for (const line of rest) cuts.take(line, line + 1, mark);
  }
}

/**
 * Folds the families of lines that are noise into an example and a count, and returns the families that are data.
 * `asked`: the command was one that shows text, so only what is plainly a log is noise.
 */
export function foldNoise(survey: Survey, vicinity: Vicinity, cuts: Cuts, asked: boolean): Family[] {
  const { lines, roles, tokens } = survey;
  const byRole: Partial<Record<Role, number[]>> = { pass: [], progress: [], log: [], total: [], plain: [] };
  for (let index = 0; index < lines.length; index++) {
    if (!cuts.has(index) && !isMessage(survey, index)) byRole[roles[index]!]?.push(index);
  }
  const [data, folds]: [Family[], Fold[]] = [[], []];
  const needs = new FailureNeeds(survey, vicinity);
  for (const role of Object.keys(fewest) as Foldable[]) {
    for (const family of familiesFor(survey, role, byRole[role]!)) {
      if (family.length < 4) continue;
      const template = role === 'pass' ? { words: 1, varies: true } : templateOf(tokens, family);
      const spared = needs.among(family);
      if (!isNoise(survey, family, role, template, asked)) {
        data.push(family.filter((line) => !spared.has(line)));
        continue;
      }
      // The last of a series is its outcome, and the last lines of all are where a run stopped.
      const last = family.at(-1)!;
      const isSeries = template.namesAt === undefined && family.length >= 20 && role !== 'pass' && template.varies;
      if (isSeries || role === 'total' || last >= lines.length - 2) spared.add(last);
      const rest = family.filter((line, nth) => nth > 0 && !spared.has(line));
      if (rest.length < 12 && sizeOf(rest.map((line) => lines[line]!)) < fewestChars) continue;
      folds.push({ example: family[0]!, rest, names: namesIn(survey, rest, template) });
    }
  }
  cutFolds(folds, cuts);
  return data;
}
