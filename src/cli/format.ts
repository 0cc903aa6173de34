// How commands print.
import { homedir } from 'node:os';
import { sep } from 'node:path';
import { fromRoot } from '../facts/paths.ts';
import { describeProblem, type Problem } from '../policy/types.ts';

/** From the current folder if it is inside it, else from home. */
export function shortPath(path: string): string {
  const short = fromRoot(process.cwd(), path) || '.';
  return short.startsWith(homedir() + sep) ? `~${short.slice(homedir().length)}` : short;
}

export const problemLine = (problem: Problem, kind = ''): string =>
  describeProblem({ ...problem, file: shortPath(problem.file), message: `${kind && `${kind}: `}${problem.message}` });

export const widthsOf = (rows: string[][]): number[] =>
  rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];

/** Rows in aligned columns. */
export function table(rows: string[][]): string {
  const widths = widthsOf(rows);
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export const indented = (text: string, by = '    '): string => text.replace(/^(?=.)/gm, by);
