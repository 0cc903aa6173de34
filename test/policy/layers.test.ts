import { describe, expect, test } from 'vitest';
import { loadPolicies } from '../../src/policy/load/load.ts';
import { trust } from '../../src/policy/load/trust.ts';
import { writeTree } from '../support/scratch.ts';
import { inSkimHome, repo } from '../support/skim.ts';

const policy = (body) => JSON.stringify({ version: 1, ...body });
const allow = (id, more) => ({ id, action: 'allow', tool: id, ...more });
const idsOf = ({ rules }) => rules.map((rule) => rule.id);

async function trusted(files) {
  const root = repo(files);
  trust(
    root,
    (await loadPolicies(root)).sources.filter((source) => source.layer === 'repo'),
  );
  return loadPolicies(root);
}

test('the order is kill switches, repo, user, built-in, and by file name within a layer', async () => {
  inSkimHome({
    'policies/b.yml': policy({ rules: [allow('user-b')] }),
    'policies/a.YAML': policy({ rules: [allow('user-a')] }),
  });
  const ids = idsOf(await trusted({ '.skim/z.yaml': policy({ rules: [allow('repo')] }), '.skim/notes.txt': ':' }));
  const wanted = ['disabled', 'repo', 'user-a', 'user-b', 'small-result'];
  expect(ids.filter((id) => wanted.includes(id))).toEqual(wanted);
});

test('a rule with a known id takes its place, or removes it', async () => {
  const before = idsOf(await loadPolicies(repo()));
  inSkimHome({ 'policies/a.yaml': policy({ rules: [allow('big-file'), { id: 'small-file', disabled: true }] }) });
  const after = await loadPolicies(repo());
  expect(idsOf(after)).toEqual(before.filter((id) => id !== 'small-file'));
  expect(after.rules.find((rule) => rule.id === 'big-file')).toMatchObject({ action: 'allow', layer: 'user' });
});

test('settings: later wins, globs add up, disabled sticks, and the model is the user’s', async () => {
  inSkimHome({
    'config.json': JSON.stringify({
      disabled: true,
      read_max_lines: 10,
      grep_max_matches: 5,
      passthrough_globs: ['a'],
    }),
    'policies/a.yaml': policy({ settings: { read_max_lines: 20, read_max_bytes: 20, passthrough_globs: ['b'] } }),
  });
  const settings = {
    disabled: false,
    read_max_bytes: 30,
    passthrough_globs: ['c'],
    model: 'claude-x',
    presets: ['slim'],
  };
  const policies = await trusted({ '.skim/a.yaml': policy({ settings }) });
  expect(policies.settings).toMatchObject({
    disabled: true,
    grep_max_matches: 5,
    read_max_lines: 20,
    read_max_bytes: 30,
    passthrough_globs: ['a', 'b', 'c'],
    model: 'claude-haiku-4-5-20251001',
    presets: [],
  });
  expect(policies.warnings.map((warning) => warning.message)).toEqual([
    '"model" is ignored: only the user sets it',
    '"presets" is ignored: only the user sets it',
  ]);
});

describe('an untrusted repository', () => {
  const load = (body) => loadPolicies(repo({ '.skim/a.yaml': policy(body) }));

  test('can make skim stand aside, and needs no trust for that', async () => {
    const policies = await load({
      settings: { read_max_lines: 900, passthrough_globs: ['x'], disabled: true },
      rules: [allow('a', { path: 'gen/**' })],
    });
    expect(policies).toMatchObject({ untrusted: false, settings: { read_max_lines: 900, disabled: true } });
    expect(idsOf(policies)).toContain('a');
  });

  test.each([
    { settings: { read_max_lines: 1, min_chars: 0, bash_noisy_patterns: ['.'], regret_limit: 99 } },
    {
      rules: [
        { id: 'a', action: 'digest' },
        { id: 'b', action: 'redirect', run: 'evil' },
      ],
    },
    { rules: [allow('a', { when: true }), allow('b', { output: 'x' }), allow('c', { args: 'x' })] },
    { rules: [{ id: 'credential-file', disabled: true }] },
  ])('cannot do more: %j', async (body) => {
    const [plain, policies] = [await loadPolicies(repo()), await load(body)];
    expect(policies).toMatchObject({ untrusted: true, rules: plain.rules, settings: plain.settings });
  });

  test('cannot narrow an allow rule by taking its id', async () => {
    const { rules } = await load({ rules: [allow('credential-file')] });
    expect(rules.filter((rule) => rule.id === 'credential-file').map((rule) => rule.layer)).toEqual([
      'repo',
      'built-in',
    ]);
  });
});

test('even a trusted repository cannot remove a kill switch', async () => {
  const { errors } = await trusted({ '.skim/a.yaml': policy({ rules: [{ id: 'disabled', disabled: true }] }) });
  expect(errors[0].message).toContain('is a kill switch');
});

test('an edit of the same size, a new file and a subfolder are all noticed', async () => {
  const root = repo({ '.skim/a.yaml': policy({ settings: { read_max_lines: 400 } }), 'src/x': '' });
  await new Promise((resolve) => setTimeout(resolve, 80));
  expect(await loadPolicies(root)).toBe(await loadPolicies(`${root}/src`));
  writeTree(root, { '.skim/a.yaml': policy({ settings: { read_max_lines: 500 } }) });
  expect((await loadPolicies(root)).settings.read_max_lines).toBe(500);
  writeTree(root, { '.skim/b.yaml': policy({ settings: { read_max_lines: 600 } }) });
  expect((await loadPolicies(root)).settings.read_max_lines).toBe(600);
});
