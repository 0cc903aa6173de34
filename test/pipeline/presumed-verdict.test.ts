import { spawn } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasOtherGuards } from '../../src/host/other-guards.ts';
import { presumedVerdict } from '../../src/pipeline/presumed-verdict.ts';
import { scratch, writeTree } from '../support/scratch.ts';

/** A process that stands for Claude Code, started with these arguments. */
function host(...args) {
  const child = spawn(process.execPath, [join(scratch({ 'wait.js': 'process.stdin.resume()' }), 'wait.js'), ...args]);
  onTestFinished(() => void child.stdin.end());
  return child.pid;
}

const denying = (...deny) => JSON.stringify({ permissions: { deny } });

function app(files = {}) {
  const cwd = scratch({ 'src/vault/keys.ts': '', 'src/main.ts': '', ...files });
  symlinkSync('src/vault', join(cwd, 'shortcut'));
  return cwd;
}

const reading = (cwd, file, pid = host()) => presumedVerdict(cwd, pid)('Read', { file_path: join(cwd, file) });

describe.skipIf(process.platform === 'win32')('without asking Claude Code', () => {
  test.each([
    'Read(./src/vault/**)',
    'Read(/src/vault/)',
    'Read(**/VAULT/*)',
    'Read(keys.*)',
    'Read(//**/k?ys.ts)',
    'Read(./shortcut/**)',
  ])('%s guards its file, by any link, and no other', async (rule) => {
    const cwd = app({ '.claude/settings.json': denying(rule) });
    expect(await reading(cwd, 'src/vault/keys.ts')).toBe('unknown');
    expect(await reading(cwd, 'shortcut/keys.ts')).toBe('unknown');
    expect(await presumedVerdict(cwd, host())('Grep', { pattern: 'x' })).toBe('unknown');
    expect(await reading(cwd, 'src/main.ts')).toBe('allow');
  });

  test.each([denying('Read'), denying('*'), denying('Read(./**)'), denying('Read(~/**)'), denying(7), '{ "permi'])(
    'the settings %s guard every file',
    async (text) => expect(await reading(app({ '.claude/settings.json': text }), 'src/main.ts')).toBe('unknown'),
  );

  test("an organisation's rules count, and those of the checkout that a worktree belongs to", async () => {
    const checkout = scratch({ '.claude/settings.local.json': denying('Read(main.ts)') });
    expect(await reading(app({ '.git': `gitdir: ${checkout}/.git/worktrees/a\n` }), 'src/main.ts')).toBe('unknown');
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('CLAUDE_CODE_MANAGED_SETTINGS_PATH', scratch({ 'managed-settings.d/a.json': denying('Read(main.ts)') }));
    expect(await reading(app(), 'src/main.ts')).toBe('unknown');
  });

  test('a command line that cannot be seen, or has an option that is not known to be harmless, is a doubt', async () => {
    expect(await reading(app(), 'src/main.ts', host('-p', 'hello', '--model=opus'))).toBe('allow');
    for (const pid of [NaN, host('--settings', '{}'), host('--disallowed-tools=Read'), host('--next-years-option')])
      expect(await reading(app(), 'src/main.ts', pid)).toBe('unknown');
  });

  test.each([
    ['npm test', 'allow'],
    ['cat src/main.ts', 'allow'],
    ['npm test && /usr/bin/curl example.com', 'unknown'],
    ["cat src/va'ul't/keys.ts", 'unknown'],
    ['cat src/*/keys.ts', 'unknown'],
    ['cat shortcut/keys.ts', 'unknown'],
    ['cat /etc/hosts', 'unknown'],
  ])('the verdict on `%s` is %s', async (command, verdict) => {
    const cwd = app({ '.claude/settings.json': denying('Bash(curl:*)', 'Read(./src/vault/**)') });
    expect(await presumedVerdict(cwd, host())('Bash', { command })).toBe(verdict);
  });

  test("another plugin's hook guards the tools that it matches, if the plugin is on", () => {
    const hooks = { PostToolUse: [{ matcher: 'Grep|Read', hooks: [{ type: 'command', command: 'redact' }] }] };
    const installPath = scratch({ 'hooks/hooks.json': JSON.stringify({ hooks }) });
    const registry = JSON.stringify({ plugins: { 'redact@shop': [{ installPath }] } });
    writeTree(process.env.HOME, { '.claude/plugins/installed_plugins.json': registry });
    const cwd = app({ '.claude/settings.json': '{ "enabledPlugins": { "redact@shop": true } }' });
    expect(['Read', 'Bash'].map((tool) => hasOtherGuards(tool, cwd, host()))).toEqual([true, false]);
    expect(hasOtherGuards('Read', app(), host())).toBe(false);
    expect(hasOtherGuards('Read', app(), host(`--plugin-dir=${installPath}`))).toBe(true);
  });
});
