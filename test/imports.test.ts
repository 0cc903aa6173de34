import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';

/** A folder imports only from itself and from rows below its own. The last row's folders share types. */
const rows = [
  ['cli'],
  ['replay'],
  ['host'],
  ['pipeline'],
  ['worker'],
  ['policy', 'digest', 'cost'],
  ['facts', 'store', 'generated'],
];

const src = join(import.meta.dirname, '..', 'src');
const folderOf = (path) => relative(src, path).split(sep)[0];
const rowOf = (folder) => rows.findIndex((row) => row.includes(folder));

test('imports point one way', () => {
  const files = readdirSync(src, { recursive: true }).filter(
    (name) => name.endsWith('.ts') && !name.startsWith('generated'),
  );
  const imports = files.flatMap((name) =>
    [...readFileSync(join(src, name), 'utf8').matchAll(/(?:from |import\()['`](\.[^'`]+)['`]/g)].map(([, target]) => ({
      name,
      from: name.split(sep)[0],
      to: folderOf(join(src, dirname(name), target)),
    })),
  );
  const isAllowed = ({ from, to }) =>
    from === to ||
    rowOf(to) > rowOf(from) ||
    (rowOf(to) === rows.length - 1 && rowOf(from) >= 0) ||
    (to === '..' && rowOf(from) <= rowOf('host'));
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter((one) => rowOf(one.from) < 0 || !isAllowed(one))).toEqual([]);
});
