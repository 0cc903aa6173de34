import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';

const root = join(import.meta.dirname, '..', '..');
const files = ['package.json', 'package-lock.json', 'plugin/.claude-plugin/plugin.json'];
const check = (cwd, ...args) =>
  spawnSync(process.execPath, [join(root, 'scripts/check-version.mjs'), ...args], { cwd, encoding: 'utf8' });

const tree = (odd) =>
  scratch(
    Object.fromEntries(files.map((file) => [file, JSON.stringify({ version: file === odd ? '1.2.4' : '1.2.3' })])),
  );

test("this repository's manifests agree", () => {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  expect(check(root, `v${version}`)).toMatchObject({ status: 0, stderr: '' });
});

test.each(files)('a release is refused if %s has another version', (file) => {
  expect(check(tree(file), 'v1.2.3')).toMatchObject({
    status: 1,
    stderr: `${file} has version 1.2.4, but the tag is v1.2.3\n`,
  });
});

test('a tag of another version, or none, is refused', () => {
  expect(check(tree(), 'v1.2.30').status).toBe(1);
  expect(check(tree()).status).toBe(2);
});
