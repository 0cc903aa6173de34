import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, writeTree } from '../support/scratch.ts';
import { nodeOnlyPath, skim, skimBin } from '../support/skim.ts';

const inClaude = (name = '') => join(process.env.HOME, '.claude', name);
const settingsText = () => readFileSync(inClaude('settings.json'), 'utf8');

/** With a `claude` of this version on PATH. */
function on(version, ...args) {
  const bin = writeTree(nodeOnlyPath(), { claude: `#!/bin/sh\necho '${version} (Claude Code)'\n` });
  chmodSync(join(bin, 'claude'), 0o755);
  return skim(args, { env: { PATH: bin } });
}

const theirs = {
  model: 'opus',
  hooks: { PostToolUse: [{ matcher: 'Edit', hooks: [{ type: 'command', command: 'prettier' }] }], Stop: [] },
  permissions: { deny: ['Read(./.env)'] },
};

test('a host with mods gets the plugin and no command hook', () => {
  expect(on('2.1.287', 'install').stdout).toContain('as a mod');
  expect(realpathSync(inClaude('skills/skim/bin/skim'))).toBe(realpathSync(skimBin));
  expect(existsSync(inClaude('settings.json'))).toBe(false);
});

test("command hooks are added once, and uninstall gives back the user's file byte for byte", () => {
  const before = `${JSON.stringify(theirs, null, '\t')}\n`.replaceAll('\n', '\r\n');
  writeTree(inClaude(), { 'settings.json': before });
  on('2.1.286', 'install');
  const installed = settingsText();
  expect(JSON.parse(installed).hooks.PostToolUse).toMatchObject([
    theirs.hooks.PostToolUse[0],
    { hooks: [{ command: 'node', args: [realpathSync(skimBin), 'hook'] }] },
  ]);
  expect(on('2.1.286', 'install').stdout).toContain('Nothing to change');
  expect(settingsText()).toBe(installed);
  expect(skim(['doctor']).stdout).toMatch(/installed +the plugin, linked from .*; command hooks in /);
  skim(['uninstall']);
  expect(settingsText()).toBe(before);
  expect(readdirSync(inClaude('skills'))).toEqual([]);
  expect(skim(['uninstall'])).toMatchObject({ status: 0, stdout: 'Nothing to undo.\n' });
});

test('after an update of the host, installing again removes the command hooks', () => {
  on('2.1.240', 'install');
  on('2.1.358', 'install');
  expect(JSON.parse(settingsText())).toEqual({});
  on('2.1.358', 'install', '--hooks');
  expect(Object.keys(JSON.parse(settingsText()).hooks)).toEqual(['PreToolUse', 'PostToolUse', 'PostToolUseFailure']);
});

test('an older host gets a line that its shell can run', () => {
  on('2.1.130', 'install');
  const [{ command, args }] = JSON.parse(settingsText()).hooks.PreToolUse[0].hooks;
  expect(args).toBeUndefined();
  expect(spawnSync(command, { shell: true, input: '{}' }).status).toBe(0);
  skim(['uninstall']);
  expect(JSON.parse(settingsText())).toEqual({});
});

test('a dry run says what it would do, and does none of it', () => {
  expect(on('2.1.240', 'install', '--dry-run').stdout).toMatch(
    /would link the plugin[^]*would add skim's command hooks/,
  );
  expect(existsSync(inClaude())).toBe(false);
  on('2.1.240', 'install');
  const installed = settingsText();
  expect(skim(['uninstall', '--dry-run']).stdout).toContain('would remove the link');
  expect([settingsText(), existsSync(inClaude('skills/skim'))]).toEqual([installed, true]);
});

test.each(['{ "model": "opus", }', '[]', '{ "hooks": [] }', '{ "hooks": { "Stop": {} } }'])(
  'the settings %s are refused by name, and nothing changes',
  (text) => {
    writeTree(inClaude(), { 'settings.json': text });
    const { status, stderr } = on('2.1.240', 'install');
    expect([status, settingsText(), readdirSync(inClaude())]).toEqual([1, text, ['settings.json']]);
    expect(stderr).toContain(`${inClaude('settings.json')} cannot be used: `);
  },
);

test('settings that are a link, with a BOM, stay a link and keep their mode', () => {
  const file = join(scratch({ 'claude.json': '\uFEFF{ "model": "opus" }' }), 'claude.json');
  chmodSync(file, 0o640);
  symlinkSync(file, join(writeTree(inClaude(), { other: '' }), 'settings.json'));
  on('2.1.240', 'install');
  expect(lstatSync(inClaude('settings.json')).isSymbolicLink()).toBe(true);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ model: 'opus', hooks: { PreToolUse: [{}] } });
  expect(statSync(file).mode & 0o777).toBe(0o640);
});

test("a skill of the user's by the same name is never touched", () => {
  writeTree(inClaude(), { 'skills/skim/SKILL.md': 'mine' });
  expect(on('2.1.358', 'install')).toMatchObject({ status: 1, stderr: expect.stringContaining('is in the way') });
  skim(['uninstall']);
  expect(readFileSync(inClaude('skills/skim/SKILL.md'), 'utf8')).toBe('mine');
});

test('the link to a copy that has gone is renewed', () => {
  writeTree(inClaude(), { 'skills/other/SKILL.md': '' });
  symlinkSync('/nowhere/skim/plugin', inClaude('skills/skim'));
  on('2.1.358', 'install');
  expect(existsSync(inClaude('skills/skim/bin/skim'))).toBe(true);
});

test("beside a marketplace's copy, the plugin is not installed a second time", () => {
  writeTree(inClaude(), { 'settings.json': '{ "enabledPlugins": { "skim@skim": true } }' });
  expect(on('2.1.240', 'install').stdout).toContain('already installed as skim@skim');
  expect(existsSync(inClaude('skills'))).toBe(false);
  expect(skim(['uninstall']).stdout).toContain('claude plugin uninstall skim@skim');
});
