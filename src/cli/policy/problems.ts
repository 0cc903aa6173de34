import { misplacedFiles } from '../../policy/check/misplaced.ts';
import { unreachableRules } from '../../policy/check/unreachable.ts';
import type { Policies } from '../../policy/types.ts';
import { problemLine } from '../format.ts';

export const errorLines = ({ errors }: Policies): string[] => errors.map((error) => problemLine(error));

export const warningLines = ({ warnings, rules, root }: Policies): string[] =>
  [...misplacedFiles(root, process.cwd()), ...warnings, ...unreachableRules(rules)].map((warning) =>
    problemLine(warning, 'warning'),
  );

export const untrustedNote = "Part of this repository's policy is ignored until you run `skim policy trust`.";

/** Prints what keeps policies from applying as written. Returns the exit code. */
export function noteProblems(policies: Policies): number {
  if (policies.untrusted) console.error(untrustedNote);
  if (policies.errors.length === 0) return 0;
  console.error([...errorLines(policies), 'Everything passes until that is fixed.'].join('\n'));
  return 1;
}
