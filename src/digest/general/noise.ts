import type { Line } from '../lines.ts';
import type { Cuts } from './cuts.ts';
import type { Vicinity } from './failures.ts';
import { familiesOf, type Family, type Template, templateOf } from './families.ts';
import type { Role } from './roles.ts';
import type { Survey } from './survey.ts';

type Foldable = Extract<Role, 'pass' | 'progress' | 'log' | 'total' | 'plain'>;

/** The fewest alike lines that are folded: of a program that was run, and of one that was asked to show something. */
const fewest: Record<Foldable, [run: number, shown: number]> = {
  pass: [12, 30],
  progress: [5, 15],
  log: [4, 12],
  total: [10, Infinity],
  plain: [7, 40],
};
const [fewestChars, namesRoom] = [200, 220];
/** A failing test's prints stay whole up to this many of a kind; of more, the last ones stay. */
const [mostPrints, lastPrints, printsRoom] = [60, 5, 3000];
const columns = /\S(?: {2,}|\t| [|│] )\S.*(?: {2,}|\t| [|│] )\S/;

/** The names that differ, where they are few enough to be worth giving in the mark. */
function namesIn({ tokens }: Survey, family: Family, { namesAt }: Template): string {
  if (namesAt === undefined || family.length > 40) return '';
  const names = [...new Set(family.map((line) => tokens.textOf(line, namesAt)))].join(' ');
  const areNumbered = new Set(names.replace(/\d+/g, '').split(' ')).size === 1;
  return names.length <= namesRoom && !areNumbered ? `: ${names}` : '';
}

/** Rows of a table or a listing are data: each says something of its own. */
function isNoise(line: Line, role: Foldable, { words, namesAt }: Template, size: number, asked: boolean): boolean {
  if (role !== 'plain') return role !== 'log' || words > 0;
  if (columns.test(line.text.slice(0, 200))) return false;
  if (asked) return words >= 2 && namesAt === undefined;
  return words >= 2 || (namesAt === undefined && size >= 20) || (words === 1 && size >= 100);
}

/**
 * Folds the families of lines that are noise into an example and a count, and returns the families that are data.
 * `asked`: the command was one that shows text, so only what is plainly a log is noise.
 */
export function foldNoise(survey: Survey, vicinity: Vicinity, cuts: Cuts, asked: boolean): Family[] {
  const { lines, roles, tokens } = survey;
  const byRole: Partial<Record<Role, number[]>> = { pass: [], progress: [], log: [], total: [], plain: [] };
  for (let index = 0; index < lines.length; index++) if (!cuts.has(index)) byRole[roles[index]!]?.push(index);
  const data: Family[] = [];
  const folds: { example: number; rest: Family; names: string }[] = [];
  let printsLeft = printsRoom;

  /** Lines that a failure needs: its prints, and the report around it, unless that is only more of the same. */
  const sparedOf = (family: Family, role: Foldable): Set<number> => {
    const { distance, printed } = vicinity;
    const prints = role === 'pass' || role === 'progress' ? [] : family.filter((line) => printed[line]);
    const size = prints.reduce((sum, line) => sum + lines[line]!.text.length + 1, 0);
    const whole = prints.length <= mostPrints && prints.length * 2 > family.length && size <= printsLeft;
    if (whole) printsLeft -= size;
    const near = family.filter((line, nth) => {
      const inRun = family[nth - 2] === line - 2 || family[nth + 2] === line + 2;
      if (role === 'plain' && !inRun) return distance[line];
      return role !== 'pass' && distance[line] === 3 && roles[line + 1] === 'error' && vicinity.ordinal[line]! < 3;
    });
    const mostlyPrints = prints.length * 2 > family.length;
    const kept = whole ? prints : mostlyPrints ? prints.slice(-lastPrints) : [];
    return new Set([...(near.length * 4 < family.length ? near.slice(0, 6) : near), ...kept]);
  };

  for (const role of Object.keys(fewest) as Foldable[]) {
    const indexes = byRole[role]!;
    const least = fewest[role][asked ? 1 : 0];
    for (const family of role === 'pass' ? [indexes] : familiesOf(tokens, indexes)) {
      if (family.length < 4) continue;
      const template = role === 'pass' ? { words: 1 } : templateOf(tokens, family);
      if (family.length < least || !isNoise(lines[family[0]!]!, role, template, family.length, asked)) {
        data.push(family);
        continue;
      }
      const spared = sparedOf(family, role);
      // The last of a series is its outcome, and the last lines of all are where a run stopped.
      const last = family.at(-1)!;
      const isSeries = role !== 'pass' && template.namesAt === undefined && family.length >= 20 && template.words > 1;
      if (isSeries || role === 'total' || last >= lines.length - 2) spared.add(last);
      const rest = family.slice(1).filter((line) => !spared.has(line));
      if (rest.length < 12 && rest.reduce((sum, line) => sum + lines[line]!.text.length, 0) < fewestChars) continue;
      folds.push({ example: family[0]!, rest, names: namesIn(survey, rest, template) });
    }
  }

  // Examples that stand together and repeat alike are one block, with one mark.
  folds.sort((a, b) => a.example - b.example);
  for (let start = 0, end = 1; start < folds.length; start = end++) {
    const isNext = (one = folds[end], before = folds[end - 1]!) =>
      one && one.example - before.example <= 2 && one.rest[0]! - before.rest[0]! === one.example - before.example;
    while (isNext()) end++;
    const block = folds.slice(start, end);
    const what = block.length > 1 ? 'similar lines' : 'similar';
    const mark = cuts.mark(block.at(-1)!.example + 1, what + (block.find(({ names }) => names)?.names ?? ''));
    for (const { rest } of block) for (const line of rest) cuts.take(line, line + 1, mark);
  }
  return data;
}
