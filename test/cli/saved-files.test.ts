// Policies, settings, prices and samples as editors save them, and where people put them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeTree } from '../support/scratch.ts';
import { inSkimHome, repo, skim } from '../support/skim.ts';

const policy = `# Für das Café
version: 1
rules:
  - id: migrate
    command: ./migrate.sh
    action: digest
    steps:
      - drop: { lines: '^copied .* ok$', as: tables }
tests:
  - name: keeps the note
    call: { command: ./migrate.sh, output: ./out.txt }
    expect: { rule: migrate, keeps: [150 tables, "café has orphans\\ndone"], drops: [shard_0] }
`;
const sample = `${Array.from({ length: 150 }, (_, n) => `copied table shard_${n} ok\n`).join('')}café has orphans\ndone\n`;
const config = '{\n  "read_max_lines": 512\n}\n';
const prices = '{\n  "version": 1,\n  "models": { "claude-own": { "input": 1, "output": 5, "cacheRead": 0.1 } }\n}\n';

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const tested = (text, output = sample) =>
  skim(['policy', 'test'], { cwd: repo({ '.skim/policy.yaml': text, '.skim/out.txt': output }) }).stdout;

describe.each([
  ['a BOM', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['mixed line ends', (text) => text.replace(/\n(.*\n)/g, '\r\n$1')],
  ['no last newline', (text) => text.trimEnd()],
  ['decomposed accents', (text) => text.normalize('NFD')],
])('with %s', (_, saved) => {
  test('a policy and its sample work', () => {
    expect([tested(saved(policy)), tested(policy, saved(sample))]).toEqual(Array(2).fill('1 passed, 0 failed\n'));
  });

  test('config.json and prices.json work', () => {
    inSkimHome({ 'config.json': saved(config), 'prices.json': saved(prices) });
    expect(skim(['config', 'get', 'read_max_lines']).stdout).toBe('512\n');
    const priced = skim(['bench', 'out.txt', '--session-model', 'claude-own'], { cwd: repo({ 'out.txt': sample }) });
    expect(priced).toMatchObject({ status: 0, stdout: expect.not.stringContaining('has no price') });
  });
});

test('a policy with CR line ends is not one long comment', () => {
  expect(tested(policy.replaceAll('\n', '\r'))).toBe('1 passed, 0 failed\n');
});

test.each([
  ['in UTF-16', utf16(policy), 'save it as UTF-8'],
  ['in Latin-1', Buffer.from(policy, 'latin1'), 'save it as UTF-8'],
  ['in a Markdown fence', `\`\`\`yaml\n${policy}\`\`\`\n`, ':1:1  bad YAML: remove this Markdown fence'],
  ['with a no-break space', policy.replace('id: ', 'id:\u00a0'), ':4:8  bad YAML: this is a no-break space'],
  ['with no tests', policy.split('tests:')[0], 'There are no tests'],
  ['whose sample has no ./', policy.replace('./out.txt', 'out.txt'), 'write ./out.txt'],
  ['whose test names no rule', policy.replace('rule: migrate', 'rule: migrat'), 'did you mean "migrate"'],
  ['with a misspelt tool', policy.replace('action:', 'tool: Bsah\n    action:'), 'its "tool" must be Bash'],
  ['with a shell line for a command', policy.replace('command: ', 'command: cd db && '), 'not a shell line'],
])('a policy %s is told the cause', (_, text, cause) => expect(tested(text)).toContain(cause));

test('so is a sample in UTF-16', () => expect(tested(policy, utf16(sample))).toContain('out.txt is UTF-16'));

test.each([
  [`// mine\n${config}`, ':1:1  bad JSON: comments of this kind are not allowed'],
  [config.replace('512', '"512"'), ':2:21  read_max_lines must be a whole number'],
  [utf16(config), 'save it as UTF-8'],
])('so is a config.json (%#)', (text, cause) => {
  inSkimHome({ 'config.json': text });
  expect(skim(['config'])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

test.each(['policy.yml', 'Policy.YAML'])('.skim/%s is read', (name) => {
  const cwd = repo({ [`.skim/${name}`]: policy, '.skim/out.txt': sample });
  expect(skim(['policy', 'test'], { cwd }).stdout).toBe('1 passed, 0 failed\n');
});

describe('a file that skim does not read is named by check and doctor', () => {
  const minds = (name) => !existsSync(join(repo({ [name]: '' }), name.toLowerCase())) || name === name.toLowerCase();
  const expectTold = (cwd, advice) => {
    for (const args of [['policy', 'check'], ['doctor']])
      expect(skim(args, { cwd }).stdout).toContain(`warning: skim does not read this: ${advice}`);
  };

  test.for([
    ['.Skim/policy.yaml', 'rename it to .skim'],
    ['.skim.yaml', 'move it to .skim/policy.yaml'],
    ['.skim', '.skim must be a folder'],
    ['.skim/policy.yaml.txt', 'its name must end in .yaml'],
    ['.skim/.policy.yaml', 'take the dot off'],
    ['.skim/policies/a.yaml', 'move its files up'],
    ['.skim/config.json', 'put these under "settings"'],
    ['api/.skim/policy.yaml', "move it to the repository's root"],
  ])('%s', ([name, advice], { skip }) => {
    skip(!minds(name), 'this file system ignores letter case');
    expectTold(join(writeTree(repo({ [name]: policy }), { 'api/a': '' }), 'api'), advice);
  });

  test.for([
    ['Config.json', 'rename it to config.json'],
    ['prices.json.txt', 'rename it to prices.json'],
    ['policy.yaml', 'move it into the folder policies'],
  ])("%s in skim's folder", ([name, advice], { skip }) => {
    skip(!minds(name), 'this file system ignores letter case');
    inSkimHome({ [name]: config });
    expectTold(repo(), advice);
  });
});
