import { expect, test } from 'vitest';
import { subjectOf } from '../../src/facts/subject.ts';
import { focusOf } from '../../src/pipeline/focus.ts';
import { handle } from '../../src/pipeline/handle.ts';
import { dryWorld } from '../../src/pipeline/worlds.ts';
import { loadPolicies } from '../../src/policy/load/load.ts';
import { scratch } from '../support/scratch.ts';

const trace = 'TypeError: no rate\n    at invoice (src/billing.ts:402:3)';

test.each([
  ['grep -n invoice src/billing.ts', '400:function invoice', false, [400]],
  ['grep -n invoice src/billing.ts -A 1 | head -n 5', '400:function invoice\n401-  body', false, [400]],
  ['cd src && rg -n invoice .', './billing.ts:400:function invoice', false, [400]],
  ['grep -rn invoice lib', 'lib/billing.ts:400:function invoice', false, []],
  ['npm test', trace, true, [402]],
  ['npm test 2>&1 | tail -20', trace, false, [402]],
  ['npm test 2>&1 | tail -20', 'ok 1 - src/billing.ts:402', false, []],
  ['cat old.log | tail', trace, false, []],
])('after %s a map of the file is to quote what its output points at', async (command, text, failed, lines) => {
  const cwd = scratch();
  const world = dryWorld('test', await loadPolicies(cwd));
  const result = { text, shownChars: text.length, failed };
  await handle({ phase: 'result', tool: 'Bash', input: { command }, cwd, result }, world);
  const read = subjectOf(
    { phase: 'result', tool: 'Read', input: { file_path: 'src/billing.ts' }, cwd },
    world.readFile,
  );
  expect(focusOf(read, world.memory.of()).lines).toEqual(lines);
});
