import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { scratch } from '../support/scratch.ts';

const bin = fileURLToPath(new URL('../../plugin/bin/skim', import.meta.url));
const files = {
  'my shop.py': 'import os\n\nclass Cart:\n    def total(self):\n        return 0\n',
  'notes.txt': 'Buy milk.\n',
  'empty.go': '',
  'image.js': 'GIF89a\0\0',
  'lib/a.py': '',
};
const map = (...args) => spawnSync(process.execPath, [bin, 'map', ...args], { cwd: scratch(files), encoding: 'utf8' });

it('prints the map', () => {
  const { stdout, status } = map('my shop.py');
  expect(stdout).toBe(
    'Map of the file, not its text (python, 5 lines)\nimports: os\n1 …\n3-5 class Cart\n 4-5 total\n',
  );
  expect(status).toBe(0);
});

it('prints a flat list with members as JSON, the same from the cache', () => {
  const symbols = [
    { name: 'Cart', kind: 'class', start: 3, end: 5 },
    { name: 'total', kind: 'method', start: 4, end: 5 },
  ];
  for (const { stdout } of [map('my shop.py', '--json'), map('--json', 'my shop.py')]) {
    expect(JSON.parse(stdout)).toEqual({ language: 'python', lines: 5, symbols });
  }
});

it.each([
  ['gone.py', 'there is no such file'],
  ['lib', 'it is not a regular file'],
  ['notes.txt', 'neither its name nor a shebang gives a language that skim knows'],
  ['empty.go', 'read as go, it has nothing to list'],
  ['image.js', 'it is not UTF-8 text'],
])('says why %s has no map', (file, why) => {
  expect(map(file)).toMatchObject({ status: 1, stdout: '', stderr: `skim: no map of ${file}: ${why}\n` });
});

it('needs a file', () => {
  expect(map().status).toBe(2);
});
