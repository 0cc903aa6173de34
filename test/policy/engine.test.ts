import { describe, expect, test } from 'vitest';
import { handle } from '../../src/pipeline/handle.ts';
import { stage } from '../../src/pipeline/policy-test.ts';
import { floorOf } from '../../src/policy/floor.ts';
import { loadPolicies } from '../../src/policy/load/load.ts';
import { matchesCommand } from '../../src/policy/patterns.ts';
import { flood, inSkimHome, repo } from '../support/skim.ts';

async function withRule(rule) {
  inSkimHome({ 'policies/a.yaml': JSON.stringify({ version: 1, rules: [{ id: 'mine', action: 'allow', ...rule }] }) });
  const policies = await loadPolicies(repo());
  expect(policies.errors).toEqual([]);
  return policies;
}

async function matches(rule, given, output = 'one\n\u001b[31mtwo\u001b[0m\r\n') {
  const { call, world } = stage(given, output, await withRule(rule));
  return (await handle(call, world)).rule === 'mine';
}

describe('a comparison with an absent fact is false', () => {
  const lines = { var: 'file.lines' };
  test.each([
    { '<=': [lines, 300] },
    { '!=': [lines, 1] },
    { '==': [lines, null] },
    { '<': [{ '-': [lines, 1] }, 5] },
    { '<': [{ min: [lines, 9] }, 5] },
  ])('%j', async (when) => expect(await matches({ when }, { command: 'ls' })).toBe(false));
  test.each([{ '!': lines }, { missing: 'file.lines' }, { '==': [{ var: ['file.lines', 7] }, 7] }])(
    'but %j holds',
    async (when) => expect(await matches({ when }, { command: 'ls' })).toBe(true),
  );
});

test.each([
  [{ tool: 'mcp__github__*' }, { tool: 'mcp__github__list' }, true],
  [{ tool: 'bash' }, { command: 'ls' }, true],
  [{ tool: ['Read', 'Grep'] }, { command: 'ls' }, false],
  [{ command: 'python -m pytest' }, { command: 'cd a && python -m pytest -x' }, true],
  [{ command: 'ls' }, { command: 'ls; pwd' }, false],
  [{ command: 'jest', orOutput: '^two$' }, { command: 'npm test' }, true],
  [{ command: 'jest', orOutput: '^two$' }, { command: 'npm test; ls' }, false],
  [{ command: 'jest', output: '^three' }, { command: 'jest' }, false],
  [{ args: '--json\\b' }, { command: 'npx eslint --json .' }, true],
  [{ path: 'src/**' }, { path: 'src/a/b.ts' }, true],
  [{ path: 'src/**' }, { command: 'cd lib && cat src/b.ts' }, false],
  [{ when: { some: [{ var: 'command.args' }, { matches: [{ var: '' }, '^-v+$'] }] } }, { command: 'ls -vv' }, true],
  [{ when: { var: 'input.constructor' } }, { command: 'ls' }, false],
])('%j on %j: %s', async (rule, call, expected) => expect(await matches(rule, call)).toBe(expected));

test.each([
  ['git diff', 'git -C app --no-pager diff HEAD', true],
  ['git diff', 'git --no-pager log diff', false],
  ['git diff', 'git stash diff', false],
  ['git log -p', 'git log -8 -p', true],
  ['git log -p', 'git log -8', false],
  ['cargo test', 'cargo +nightly test', true],
  ['pip* install', 'pip3.12 install x', true],
  ['go test', 'go', false],
])('command "%s" on "%s": %s', (pattern, line, expected) =>
  expect(matchesCommand(pattern, line.split(' '))).toBe(expected),
);

test('a regex that never finishes is cut off, and the fault names its rule', async () => {
  const { call, world } = stage(
    { command: 'ls' },
    'a'.repeat(60),
    await withRule({ output: '^(a+)+b', action: 'digest' }),
  );
  const faults = [];
  expect(await handle(call, { ...world, report: (fault) => faults.push(fault) })).toMatchObject({
    action: 'allow',
    why: 'fault',
  });
  expect(faults).toEqual([expect.stringMatching(/a\.yaml:1:\d+ {2}rule "mine": .*timed out/)]);
});

test('without the built-in rule, nothing is digested', async () => {
  const { call, world } = stage({ command: './build' }, flood(), await withRule({ id: 'long-output', disabled: true }));
  expect(await handle(call, world)).toMatchObject({ action: 'allow', why: 'no-match' });
});

test('the floor follows the policies', async () => {
  const policies = await withRule({ tool: 'WebFetch', action: 'digest' });
  expect(['Bash', 'WebFetch', 'Edit'].map((tool) => floorOf(policies, tool))).toEqual([
    policies.settings.min_chars,
    0,
    Infinity,
  ]);
});
