import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { flood, inSkimHome, repo, skim } from '../support/skim.ts';

const stored = () => readFileSync(join(process.env.HOME, '.claude/skim/config.json'), 'utf8');

test('off and on write only their key, and take effect', () => {
  inSkimHome({ 'config.json': '\uFEFF{ "grep_max_matches": 9 }\r\n' });
  skim(['off']);
  expect(JSON.parse(stored())).toEqual({ grep_max_matches: 9, disabled: true });
  expect(skim([], { input: flood() }).stdout).toBe(flood());
  expect(skim(['on']).stdout).toBe('skim is on\n');
  expect(skim([], { input: flood() }).stdout).toContain('[skim: all 600 lines');
});

test('on says so when something else keeps skim off', () => {
  const cwd = repo({ '.skim/a.yaml': 'version: 1\nsettings: { disabled: true }' });
  expect(skim(['on'], { cwd })).toMatchObject({ status: 1, stdout: expect.stringContaining('set in .skim/a.yaml') });
});

test('config sets, gets and unsets, by the type of the setting', () => {
  skim(['config', 'set', 'read_max_lines', '500']);
  skim(['config', 'set', 'passthrough_globs', '*.txt', '[ab]/**']);
  skim(['config', 'set', 'bash_noisy_patterns', '["^make"]']);
  expect(JSON.parse(stored())).toEqual({
    read_max_lines: 500,
    passthrough_globs: ['*.txt', '[ab]/**'],
    bash_noisy_patterns: ['^make'],
  });
  expect(skim(['config']).stdout).toMatch(/^read_max_lines +500 \(\.claude\/skim\/config\.json\)$/m);
  expect(skim(['config', 'unset', 'read_max_lines']).stdout).toBe('300\n');
});

test.each([
  [['set', 'read_max_line', '5'], 'did you mean "read_max_lines"'],
  [['set', 'read_max_lines', 'many'], 'must be a whole number'],
  [['set', 'read_max_lines', '['], 'must be a whole number'],
  [['get', 'model', 'x'], 'get takes only the name'],
  [['set', 'presets', 'thrifti'], 'unknown preset "thrifti"'],
])('config refuses %j', (args, cause) => {
  expect(skim(['config', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(existsSync(join(process.env.HOME, '.claude/skim/config.json'))).toBe(false);
});

test.each([
  ['', '[]'],
  ['Thrifty,intercept', '["thrifty","intercept"]'],
])('config takes %j for the presets', (given, value) => {
  expect(skim(['config', 'set', 'presets', given])).toMatchObject({ status: 0, stdout: `${value}\n` });
});

test('config says when a model switches skim off', () => {
  expect(skim(['config', 'set', 'model', 'hiaku']).stderr).toBe('skim is off here: kill switch "invalid-model"\n');
  expect(skim(['config', 'set', 'model', 'haiku']).stderr).toBe('');
});

test('doctor names a broken prices.json', () => {
  inSkimHome({ 'prices.json': '{ "version": 1, }' });
  expect(skim(['doctor'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/problem +prices .*prices\.json/),
  });
});

test('a corrupt config is never overwritten', () => {
  inSkimHome({ 'config.json': '{ "read_max_lines": 500, "mod' });
  expect(skim(['off'])).toMatchObject({ status: 1, stderr: expect.stringContaining('was left as it is') });
  expect(stored()).toBe('{ "read_max_lines": 500, "mod');
});

test('cat prints a file unchanged', () => {
  const cwd = scratch({ 'a.txt': `\uFEFF${flood()}\r\nend` });
  expect(skim(['cat', 'a.txt'], { cwd }).stdout).toBe(`\uFEFF${flood()}\r\nend`);
  expect(skim(['cat', 'b.txt'], { cwd })).toMatchObject({
    status: 1,
    stderr: 'skim: cannot read b.txt: no such file or directory\n',
  });
});

test('demo shows both digests, even when skim is off, and its sample is one that skim maps', () => {
  const { stdout, status } = skim(['demo'], { env: { SKIM_DISABLED: '1' } });
  expect(status).toBe(0);
  expect(stdout).toMatch(/After: [^]*AssertionError[^]*After: [^]*class InvoiceService/);
  const sample = /The sample is (.*)/.exec(stdout)[1];
  expect(skim(['policy', 'explain', '--path', sample]).stdout).toContain('Outcome: digest');
});

test('doctor passes in an empty HOME, and fails when the store cannot be written', () => {
  expect(skim(['doctor'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/ok +round trip +a test run went from \d+ to \d+/),
  });
  const SKIM_HOME = join(scratch({ file: '' }), 'file', 'skim');
  expect(skim(['doctor'], { env: { SKIM_HOME } })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/problem +round trip +ENOTDIR/),
  });
});

test('doctor and compact say where old results cannot be retired', () => {
  const report = (SKIM_HOST_VERSION) => skim(['doctor'], { env: { SKIM_HOST_VERSION } }).stdout;
  expect(report('2.1.240')).toContain('old results cannot be retired');
  expect(report('2.1.358')).not.toContain('cannot be retired');
  expect(skim(['compact']).stderr).toContain('type /skim compact');
});
