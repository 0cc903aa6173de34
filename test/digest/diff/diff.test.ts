import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parsePatch } from '../../../src/digest/diff/patch.ts';
import { toLines } from '../../../src/digest/lines.ts';
import { digestOf } from '../../support/digest.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const options = { generated: ['*.lock', '**/gen/**'], markers: 'DO NOT EDIT' };
const diff = (text, context) => digestOf([{ diff: options }], text, context);

function fileDiff(path, rows) {
  const count = (sign) => rows.filter((row) => row[0] !== sign).length;
  const head = [`diff --git a/${path} b/${path}`, 'index 1111111..2222222 100644', `--- a/${path}`, `+++ b/${path}`];
  return `${[...head, `@@ -1,${count('+')} +1,${count('-')} @@`, ...rows].join('\n')}\n`;
}
const added = (path, count) =>
  fileDiff(
    path,
    times(count, (n) => `+a line that was added, number ${n}`),
  );
const hashOf = (n) => `${n + 1_000_000}`.padEnd(40, 'a');
const commit = (n) =>
  `commit ${hashOf(n)}\nAuthor: A <a@example.com>\nDate:   Mon Jun 8 04:30:00 2026 +0000\n\n    Change ${n}\n\n`;
const summary = (text) =>
  parsePatch(toLines(text)).files.map((file) => [file.path, file.change, file.added, file.removed]);

describe('parsePatch', () => {
  test.each([[[]], [['--no-prefix']], [['--color=always']], [['--binary']]])('reads git diff %j', (flags) => {
    const cwd = mkdtempSync(join(tmpdir(), 'skim-diff-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const git = (...args) => execFileSync('git', args, { cwd, encoding: 'utf8' });
    const write = (files) => Object.entries(files).forEach(([name, text]) => writeFileSync(join(cwd, name), text));
    git('init', '-q');
    write({ 'a b.sql': '-- x\nkeep', gone: 'bye\n', old: 'same\ntext\n', pic: '\0a' });
    git('add', '.');
    const tree = git('write-tree').trim();
    write({ 'a b.sql': '++ y\nkeep', empty: '', pic: '\0b' });
    git('mv', 'old', 'young');
    git('rm', '-qf', 'gone');
    git('add', '.');
    expect(summary(git('diff', '-M', ...flags, tree))).toEqual([
      ['a b.sql', undefined, 1, 1],
      ['empty', 'new', 0, 0],
      ['gone', 'deleted', 0, 1],
      ['pic', 'Binary', 0, 0],
      ['young', 'from old', 0, 0],
    ]);
  });

  test('reads diff -ru and a combined diff', () => {
    const plain = 'diff -ru x/f y/f\n--- x/f\t2026-01-01\n+++ y/f\t2026-01-02\n@@ -1 +1 @@\n-a\n+b\nOnly in y: g\n';
    const merge = 'diff --cc m\n--- a/m\n+++ b/m\n@@@ -1,2 -1,2 +1,2 @@@\n  k\n- a\n -b\n++c\n';
    expect(summary(plain + merge)).toEqual([
      ['y/f', undefined, 1, 1],
      ['m', undefined, 1, 2],
    ]);
  });
});

describe('diff', () => {
  test('leaves alone a diff with nothing to shed, and other text', async () => {
    expect(await diff(added('a.js', 500) + added('a.lock', 2))).toBeUndefined();
    expect(await diff('--- a title ---\n'.repeat(9000))).toBeUndefined();
  });

  test('sheds by glob and by marker, unless the command names the file', async () => {
    const marked = fileDiff('api.go', ['+// DO NOT EDIT', ...times(99, () => '+var generated = 1')]);
    const text = added('app/Yarn.LOCK', 100) + added('gen/x.js', 50) + marked;
    expect((await diff(text)).match(/^\[….*/gm)).toEqual([
      '[… 101 generated lines, +100 -0: 5-105]',
      '[… 51 generated lines, +50 -0: 110-160]',
      '[… 101 generated lines, +100 -0: 165-265]',
    ]);
    expect(await diff(text, { argv: ['git', 'diff', '--', 'gen/x.js'] })).toContain(added('gen/x.js', 50));
  });

  test('sheds nothing past a cut, and gives no counts for a word diff', async () => {
    const cut = added('a.lock', 200).replace(/.*number 90\n/, '... [900 characters truncated] ...\n');
    expect(await diff(cut)).toBeUndefined();
    const words = added('a.js', 2000).replaceAll('\n+a line', '\n{+a line+}');
    expect(await diff(words)).toBe('1 file [… 2005 lines; @ gives lines of the original]\na.js @1-2005');
  });

  test('keeps hand-written hunks byte for byte', async () => {
    const content = fc.oneof(fc.string(), fc.constantFrom('-- a/x', '++ b/x', 'x \t', 'x\r', '', '\x1b[31mx', 'é😀'));
    const row = fc.tuple(fc.constantFrom(' ', '+', '-'), content).map((parts) => parts.join(''));
    const files = fc.array(fc.array(row, { minLength: 1 }), { minLength: 1 });
    const property = fc.asyncProperty(files, fc.nat(), async (all, at) => {
      const written = all.map((rows, n) => fileDiff(`f${n}.js`, [...rows, '+end']));
      const text = `${await diff(written.toSpliced(at % (all.length + 1), 0, added('x.lock', 90)).join(''))}\n`;
      for (const one of written) expect(text).toContain(one);
      expect(text).not.toContain('was added');
    });
    await fc.assert(property, { seed: 1 });
  });

  test("an index gives each file's range in the original, and keeps warnings", async () => {
    const text = `warning: CRLF will be replaced\n${times(4, (n) => commit(n) + added(`src/f${n}.js`, 400)).join('')}`;
    const index = await diff(text, { room: 3800 });
    expect(index).toMatch(/^warning: CRLF will be replaced\n4 commits, 4 files, \+1600 -0 \[… 1644 lines/);
    expect(index).toContain('1000002 Change 2 | Jun 8 04:30:00 2026 A @824');
    const [, from, to] = /src\/f2.js \+400 -0 @(\d+)-(\d+)/.exec(index);
    expect(
      `${text
        .split('\n')
        .slice(from - 1, to)
        .join('\n')}\n`,
    ).toBe(added('src/f2.js', 400));
  });

  test('an index gives whole paths while they fit, and only then groups them', async () => {
    const paths = (count) => times(count, (n) => `packages/shop/src/file${n}.js`);
    const indexOf = (count) =>
      diff(
        paths(count).reduce((text, path) => text + added(path, 12), ''),
        { room: 3800 },
      );
    for (const count of [70, 95, 115]) {
      const index = await indexOf(count);
      for (const path of paths(count)) expect(index).toContain(path);
    }
    expect(await indexOf(200)).toMatch(/packages\/shop\/src\/: file0.js@1 .* file199.js@/);
  });

  test.each([
    ['git log -p', 8, 60, true],
    [undefined, 8, 60, true],
    ['git log -p main', 8, 60, true],
    ['git log -p', 8, 20, false],
    ['git log -p', 2, 300, false],
    ['git log -p ./src/', 8, 60, false],
    ['git show a b c', 8, 60, false],
  ])('%s with %i commits of %i lines is indexed: %s', async (command, commits, size, isIndexed) => {
    const text = times(commits, (n) => commit(n) + added(`src/f${n}.js`, size)).join('');
    const digest = await digestOf([{ diff: { histories: '^git log' } }], text, { argv: command?.split(' ') });
    expect(digest).toEqual(isIndexed ? expect.stringMatching(/^8 commits[^]*Change 7.*\n src\/f7.js/) : undefined);
  });

  test('an index fits its room, and names every commit and file or counts the cut', async () => {
    const sizes = [fc.integer({ min: 1, max: 400 }), fc.integer({ min: 1, max: 6 })];
    const property = fc.asyncProperty(...sizes, async (commits, each) => {
      const filesOf = (n) => times(each, (k) => added(`pkg${k}/file${n}x${k}.js`, 2)).join('');
      const index = await diff(times(commits, (n) => commit(n) + filesOf(n)).join('') + added('big.js', 1000), {
        room: 3800,
      });
      expect(index.length).toBeLessThanOrEqual(3800);
      const counted = (pattern) => [...index.matchAll(pattern)].reduce((total, [, count]) => total + +count, 0);
      const named = (pattern) => index.match(pattern)?.length ?? 0;
      expect(named(/^1000\d{3} /gm) + counted(/\[… (\d+) commits? from/g)).toBe(commits);
      expect(named(/\w\.js/g) + counted(/\[… (\d+) (?:more|names?,)/g)).toBe(commits * each + 1);
      if (commits * each < 50) expect(named(/\w\.js/g)).toBe(commits * each + 1);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('commits', () => {
  const log = (text) => digestOf(['commits'], text);

  test('keeps the messages of a few commits, and a repeated trailer once', async () => {
    const trailer = '    Signed-off-by: A <a@example.com>, for the team\n';
    const text = await log(times(3, (n) => `${commit(n)}    ${'why '.repeat(400)}${n}\n\n${trailer}\n`).join(''));
    expect(text).toMatch(/^3 commits \[… 2 message lines\]\n1000000 Change 0 \| Jun 8 04:30:00 2026 A\n/);
    expect(text).toContain(`${'why '.repeat(400)}2`);
  });

  test('keeps the files of --stat and --name-status', async () => {
    const stat = ' a.js | 3 ++-\n b.png | Bin 0 -> 9 bytes\n 2 files changed, 2 insertions(+)\n\n';
    expect(await log(`${commit(1)}${stat}${commit(2)}R090\tx\ty\n`)).toMatch(
      /\n a.js \| 3, b.png \| Bin 0 -> 9 bytes, 2 files changed, 2 insertions\(\+\)\n.*\n R090 x y$/,
    );
  });

  test('lengthens hashes that would be the same', async () => {
    expect(await log(commit(1) + commit(1).replace('1a', '1b'))).toMatch(/\n1000001a .*\n1000001b /);
  });

  test('declines a short --oneline log, a patch and a format of the user', async () => {
    expect(await log(times(80, (n) => `${1_000_000 + n} Change`).join('\n'))).toBeUndefined();
    expect(await log(commit(1) + added('a.js', 20))).toBeUndefined();
    expect(await log(times(80, (n) => `A wrote change ${n}`).join('\n'))).toBeUndefined();
  });

  test('lists every commit or counts the cut', async () => {
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 900 }), async (count) => {
      const text = await log(times(count, commit).join(''));
      const cut = Number(/^\[… (\d+) commits?\]/m.exec(text)?.[1] ?? 0);
      expect(text.match(/^1000\d{3} Change/gm).length + cut).toBe(count);
      expect(text).toContain(`Change ${count - 1}`);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
