import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestOf } from '../../support/digest.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const listing = (rows, options = {}) => digestOf([{ listing: options }], rows.join('\n'));

test.each([
  ['find', ['src', 'src/a.js', 'src/b c.js', 'src/x', 'src/x/d.js'], '5 entries\nsrc/: x/d.js a.js "b c.js"'],
  ['Windows paths and CRLF', ['C:\\app\\a.cs\r', 'C:\\app\\b.cs\r'], '2 entries\nC:\\app\\: a.cs b.cs'],
  ['ls -R', ['.:', 'a', 'lib', '', './lib:', 'b', 'c'], '4 entries\n./a\n./lib/: b c'],
  [
    'tree',
    ['app', '├── a', '│\u00a0\u00a0 ├── b', '│\u00a0\u00a0 └── c', '└── d -> a', '', '2 directories, 3 files'],
    '4 entries\napp/: d(-> a)\napp/a/: b c\n2 directories, 3 files',
  ],
  ['tree in ASCII', ['.', '|-- a', '|   `-- b', '`-- c'], '3 entries\n./: a/b c'],
  [
    'ls -l',
    [
      'total 12',
      '-rw-r--r--@ 1 dev  staff  120 21 Jan 15:57 a b.txt',
      '-rw-r--r--  1 dev  staff    0 21 Jan 15:57 empty',
      '-rwx------  1 root wheel 4.0K  3 Feb  2024 run',
      'drwxr-xr-x  2 dev  staff   64 21 Jan 15:57 lib',
    ],
    '4 entries, name(size), -rw-r--r-- drwxr-xr-x dev staff 21 Jan 15:57 unless given\n' +
      'lib/ "a b.txt"(120) empty(0) run(4.0K 3 Feb 2024 -rwx------ root wheel)',
  ],
  [
    'git status -sb',
    ['## main', ' M a/x', ' M a/y', 'UU a/z', 'R  p -> q'],
    '## main\n2 entries, " M"\na/: x y\n1 entry, "UU"\na/z\n1 entry, "R "\nq(from p)',
  ],
  ['--numstat', ['3\t1\ta/x', '0\t9\ta/y'], '2 entries\na/: x(+3 -1) y(+0 -9)'],
  ['grep -c', ['a/x:3', 'a/y:0'], '2 entries\na/: x(3) y(0)'],
  ['du -h', ['900K\ta', '1.5G\tb', '20M\tc'], '1.5G\tb\n20M\tc\n900K\ta'],
])('%s', async (_, rows, expected) => {
  expect(await listing(rows)).toBe(expected);
});

test('declines prose and code', async () => {
  expect(await listing(times(90, (n) => `step ${n} was done`))).toBeUndefined();
  expect(await listing(times(90, (n) => `  const a${n} = 1;`))).toBeUndefined();
});

test('a flood of errors leaves room for the names', async () => {
  const text = await listing([...times(900, (n) => `find: '/proc/${n}': Permission denied`), '/etc/app.conf']);
  expect(text).toMatch(/Permission denied[^]*\/etc\/app.conf$/);
  expect(text.length).toBeLessThan(2500);
});

test('a flood of untracked files does not hide a conflict', async () => {
  const text = await listing([...times(4000, (n) => `?? out/${n % 9}/chunk${n}.js`), 'UU src/app.js']);
  expect(text).toContain('1 entry, "UU"\nsrc/app.js');
});

test('every file is named or counted, within the budget', async () => {
  const directories = fc.array(fc.stringMatching(/^([a-e]{1,2}\/){0,4}$/), {
    minLength: 1,
    maxLength: 600,
    size: 'max',
  });
  const property = fc.asyncProperty(directories, async (all) => {
    const text = await listing(
      all.map((directory, n) => `${directory}file${n}.js`),
      { chars: 900, maxChars: 900 },
    );
    const counted = [...text.matchAll(/\[… (\d+) (?:more|names?,)/g)].reduce((total, [, count]) => total + +count, 0);
    expect((text.match(/file\d+\.js/g)?.length ?? 0) + counted).toBe(all.length);
    expect(text.length).toBeLessThanOrEqual(900);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
