import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { catalog } from '../../src/facts/catalog.ts';
import { handle } from '../../src/pipeline/handle.ts';
import { stage } from '../../src/pipeline/policy-test.ts';
import { compile } from '../../src/policy/load/compile.ts';
import { layerRules } from '../../src/policy/load/layers.ts';
import { loadPolicies } from '../../src/policy/load/load.ts';
import { operators } from '../../src/policy/logic.ts';
import { startChild } from '../support/child.ts';
import { flood, repo } from '../support/skim.ts';

const seeded = (numRuns) => ({ seed: 20270104, numRuns });
const joined = (pieces, maxLength) =>
  fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 6 })), {
      maxLength,
      size: 'max',
    })
    .map((parts) => parts.join(''));

const commandLine = joined(
  [
    ' ',
    ' ',
    'cd ',
    'cat ',
    'a.ts',
    '&&',
    '|',
    ';',
    '"',
    "'",
    '$(',
    ')',
    '(',
    '{ ',
    '}',
    '<<E\n',
    '\n',
    'A=1 ',
    'npx ',
    'bash -c ',
    '\\',
    '`',
    '2>&1',
    'if ',
    'for ',
  ],
  14,
);
const line = joined(
  [
    ' ',
    '  ',
    '\t',
    'error',
    'FAIL',
    'src/a.ts',
    ':12:',
    '\r',
    '\u001b[31m',
    '{',
    '}',
    '"a": ',
    '- ',
    '<p>',
    'diff --git a/x b/x',
    '@@ -1 +1 @@',
    '+',
    'commit 0123456789abcdef0123456789abcdef01234567',
    '[skim: all 3 lines in x]',
    '😀',
    '\ud83d',
  ],
  8,
);
const output = fc
  .array(fc.tuple(line, fc.integer({ min: 1, max: 60 })), { minLength: 10, maxLength: 60 })
  .map((runs) =>
    runs.flatMap(([text, times]) => Array.from({ length: times }, (_, n) => `${text}${times % 2 ? n : ''}`)).join('\n'),
  );

async function decided(policies, given, text) {
  const { call, world } = stage(given, text, policies);
  const faults = [];
  const outcome = await handle(call, { ...world, report: (fault) => faults.push(fault) });
  return { ...outcome, faults };
}

test('no command line is a fault or is refused', async () => {
  const policies = await loadPolicies(repo());
  await fc.assert(
    fc.asyncProperty(commandLine, async (command) => {
      expect((await decided(policies, { command }, flood(200))).faults).toEqual([]);
      expect(await decided(policies, { command, phase: 'call' }, '')).toMatchObject({ action: 'allow', faults: [] });
    }),
    seeded(400),
  );
});

test('under every built-in filter, a digest is smaller, valid, keeps a failure and has one closing line', async () => {
  const policies = await loadPolicies(repo());
  const commands = policies.rules.flatMap((rule) => [rule.command ?? []].flat().slice(0, 1));
  let digests = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('./build', ...commands), output, fc.nat(2), async (command, text, exitCode) => {
      const outcome = await decided(policies, { command, exitCode }, text);
      expect(outcome.faults).toEqual([]);
      if (outcome.action !== 'digest') return;
      digests++;
      expect(outcome.text.length).toBeLessThan(text.length);
      expect(outcome.text.isWellFormed()).toBe(true);
      expect(outcome.text.match(/^\[skim.*/gm)).toEqual([outcome.text.split('\n').at(-1)]);
      if (exitCode) expect(outcome.text).toMatch(new RegExp(`^Exit code ${exitCode}\n`));
    }),
    seeded(400),
  );
  expect(digests).toBeGreaterThan(100);
});

test('any text gives a policy or problems with their places', () => {
  const pieces = [
    'version: 1\n',
    'rules:\n',
    '  - id: a\n',
    '    action: allow\n',
    '    when: ',
    '    steps: ',
    'tests:',
    '[',
    ']',
    '{',
    '}',
    ': ',
    '&a ',
    '*a',
    '!!',
    '<<: ',
    '\t',
    '\n',
    '---\n',
  ];
  fc.assert(
    fc.property(joined(pieces, 16), fc.constantFrom('policy', 'config'), (text, format) => {
      const { problems, policy } = compile(text, format);
      expect(problems.length > 0).toBe(policy.version === undefined);
      for (const problem of problems) expect(problem.line * problem.column).toBeGreaterThan(0);
    }),
    seeded(600),
  );
});

test('a condition that passes the check decides without a fault', async () => {
  const policies = await loadPolicies(repo());
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 'a', true, []),
      fc.constantFrom(...Object.keys(catalog)).map((name) => ({ var: name })),
      tie('operation'),
      tie('operation'),
    ),
    operation: fc
      .tuple(fc.constantFrom(...operators), fc.array(tie('node'), { maxLength: 3 }))
      .map(([name, args]) => ({ [name]: args })),
  }));
  let valid = 0;
  await fc.assert(
    fc.asyncProperty(node, async (when) => {
      const compiled = compile(stringify({ version: 1, rules: [{ id: 'a', action: 'allow', when }] }), 'policy');
      if (compiled.problems.length > 0) return;
      valid++;
      const { rules } = layerRules([{ ...compiled, file: 'a.yaml', layer: 'user' }], true);
      expect((await decided({ ...policies, rules }, { command: 'cat a.ts' }, 'x')).faults).toEqual([]);
    }),
    seeded(1000),
  );
  expect(valid).toBeGreaterThan(100);
});

test('the child answers any request, refuses no call and lives on', async () => {
  const { ask, bash, stop, child } = startChild();
  const some = fc.oneof(fc.jsonValue({ maxDepth: 2 }), commandLine);
  const record = (keys) => fc.record(Object.fromEntries(keys.map((key) => [key, some])), { requiredKeys: [] });
  const call = fc.record({
    tool: fc.constantFrom('Bash', 'Read', 'Write', 'Edit', 'Grep', ''),
    input: fc.oneof(record(['command', 'file_path', 'offset', 'edits', 'path']), some),
  });
  const result = fc.record({
    text: fc.oneof(output, some),
    isError: some,
    result: record(['stdout', 'file', 'type', 'persistedOutputPath']),
  });
  child.stdin.write('not json\n{"id":"x"}\nnull\n');
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('before', 'after', 'withdraw', 'unknown'),
      call,
      result,
      async (name, one, ran) => {
        const reply = await ask(name, { call: one, result: ran });
        expect(reply).not.toBe(undefined);
        expect(reply?.deny).toBe(undefined);
      },
    ),
    seeded(300),
  );
  expect((await bash('./fresh', flood())).text).toContain('[skim: all 600 lines');
  await stop();
});
