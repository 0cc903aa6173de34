import type { PolicyTest } from '../../generated/policy.ts';
import { runTest } from '../../pipeline/policy-test.ts';
import { unknown } from '../../policy/check/fault.ts';
import { shippedDir } from '../../policy/load/shipped.ts';
import { readSource } from '../../policy/load/sources.ts';
import { placeIn, type Policies } from '../../policy/types.ts';
import { messageOf } from '../../store/log.ts';
import { indented, problemLine } from '../format.ts';
import { errorLines, warningLines } from './problems.ts';
import { targetsOf } from './targets.ts';

const shownChars = 2000;

function ruleHint(id: string | null | undefined, { rules }: Policies): string[] {
  const ids = rules.map((rule) => rule.id);
  if (!id) return [];
  return [ids.includes(id) ? '`skim policy explain` shows why a rule does not match a call' : unknown('rule', id, ids)];
}

/** What to print under a test's name, and whether it passed. */
async function verdictOf(
  test: PolicyTest,
  file: string,
  policies: Policies,
  show: boolean,
): Promise<[passed: boolean, details: string[]]> {
  try {
    const { mismatches, seen } = await runTest(test, file, policies);
    const details = mismatches.map(({ what, expected, actual }) => `${what}: expected ${expected}, actual: ${actual}`);
    if (mismatches.some(({ what }) => what === 'rule')) details.push(...ruleHint(test.expect.rule, policies));
    const clipped = show || seen.length <= shownChars ? seen : `${seen.slice(0, shownChars)}\n… (--show prints it all)`;
    if (seen && (show || details.length > 0)) details.push('the agent sees:', indented(clipped, '  '));
    return [mismatches.length === 0, details];
  } catch (error) {
    return [false, [messageOf(error)]];
  }
}

export default async function test(paths: string[], options: { builtIn?: boolean; show?: boolean }): Promise<number> {
  let targets = await targetsOf(options.builtIn ? [...paths, shippedDir()] : paths);
  const errors = new Set(targets.flatMap(({ policies }) => errorLines(policies)));
  if (errors.size > 0) {
    console.log([...errors].join('\n'));
    return 1;
  }
  for (const line of new Set(targets.flatMap(({ policies }) => warningLines(policies)))) console.log(line);
  if (targets.every(({ files }) => files.length === 0)) {
    console.log(
      'There is no policy of your own here (`skim policy init` writes one), so these are the built-in tests.',
    );
    targets = await targetsOf([shippedDir()]);
  }

  const count = { passed: 0, failed: 0 };
  for (const { policies, files } of targets) {
    for (const file of files) {
      const source = await readSource(file, 'repo', true);
      for (const [index, one] of source.policy.tests?.entries() ?? []) {
        const [passed, details] = await verdictOf(one, file, policies, options.show ?? false);
        count[passed ? 'passed' : 'failed']++;
        const title = problemLine({ ...placeIn(source, 'tests', index), message: one.name });
        if (!passed || options.show) console.log(`${passed ? 'ok' : 'FAIL'} ${title}\n${indented(details.join('\n'))}`);
      }
    }
  }
  if (count.passed + count.failed === 0) console.log('There are no tests: add them under `tests:` in the policy.');
  console.log(`${count.passed} passed, ${count.failed} failed`);
  return count.failed > 0 ? 1 : 0;
}
