import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseHits } from '../../../src/digest/search/hits.ts';
import { digestOf } from '../../support/digest.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const clusters = (rows, context, options = {}) => digestOf([{ clusters: options }], rows.join('\n'), context);

describe('parseHits', () => {
  test.each([
    ['paths and numbers', 'a.js:3:x\nb/c.js:10:y:4:z', ['a.js:3', 'b/c.js:10']],
    ['context', 'a-1-b.js-2-t:9:u\na-1-b.js:3:x\n--\na-1-b.js-9-y', ['a-1-b.js:3']],
    ['headings', 'a.js\n3:x\n4-y\n\nsrc/b c.js\n1:z', ['a.js:3', 'src/b c.js:1']],
    ['one file', '3:x\n9:y', [':3', ':9']],
    ['spaces, colons and drives', 'my dir/a:b.js:3:x\nC:\\src\\a.go:7:y', ['my dir/a:b.js:3', 'C:\\src\\a.go:7']],
    ['a revision', 'HEAD~2:src/a.js:3:x', ['HEAD~2:src/a.js:3']],
    ['colour and CRLF', '\x1b[35m\x1b[Ka.js\x1b[m\x1b[K:\x1b[32m\x1b[K3\x1b[m\x1b[K:x\r\n', ['a.js:3']],
    ['absolute context', '/repo/a.go-2-x:5:y\na.go:3:x\n/repo/a.go-4-y', ['a.go:3']],
    ['log lines', '2026-01-02 12:30:45 up\n2026-01-02T12:31:45 up\n::1 - [02/Jan/2026:12:30:45] GET', []],
  ])('%s', (_, output, expected) => {
    expect(parseHits(output).map(({ path, line }) => `${path}:${line}`)).toEqual(expected);
  });
});

describe('clusters', () => {
  test('puts the definition first, joins equal lines and keeps errors', async () => {
    const rows = [
      'grep: secret: Permission denied',
      'a.js:1:  load();',
      'a.js:7:load();',
      'lib/b.js:2:function load() {',
    ];
    expect(await clusters(rows, { argv: ['grep', '-rn', 'load', '.'] })).toBe(
      [rows[0], '3 matches in 2 files', 'lib/b.js', ' 2: function load() {', 'a.js (2)', ' 1,7: load();'].join('\n'),
    );
  });

  test('names the enclosing symbol and tells a method from its calls, unless the file has changed', async () => {
    const files = { 'a.js': 'function run() {\n  db.load();\n}', 'b.js': 'class Db {\n  load() {}\n}', 'c.js': 'x' };
    const rows = ['a.js:2:  db.load();', 'b.js:2:  load() {}', 'c.js:1:load(1)'];
    expect(await clusters(rows, { input: { pattern: 'load' }, readFile: (path) => files[path] })).toBe(
      '3 matches in 3 files\nb.js\n 2 in Db: load() {}\na.js\n 2 in run: db.load();\nc.js\n 1: load(1)',
    );
  });

  test('says a directory once when whole paths would take the room', async () => {
    const text = await clusters(times(150, (n) => `services/billing/internal/${n % 3}/file${n}.go:${n + 1}:use(${n})`));
    expect(text.match(/^services.*/gm)).toEqual(times(3, (n) => `services/billing/internal/${n}/`));
    for (let n = 0; n < 150; n++) expect(text).toMatch(new RegExp(` file${n}.go(\n  | \\[… 1 at )${n + 1}\\b`));
  });

  test('quotes the line that is unlike the others', async () => {
    const rows = times(400, (n) => `a.txt:${n + 1}:${n === 300 ? 'job lost' : `job ${n} done`}`);
    expect(await clusters(rows)).toContain('301: job lost');
  });

  test('declines what is not a search', async () => {
    expect(await clusters(times(50, (n) => `ERROR: job ${n} failed`))).toBeUndefined();
  });

  test('does not take a time for a line number when grep printed none', async () => {
    const rows = times(3, (n) => `app.log:12:30:0${n} up`);
    expect(await clusters(rows, { argv: ['grep', '-r', 'up'] })).toContain('app.log (3)\n 12:30:00 up');
  });

  test('keeps context byte for byte while it fits, and counts it when it does not', async () => {
    const rows = ['src/a.go:3:func a() {', 'src/a.go-4-\treturn 1 ', 'src/a.go-5-}'];
    expect(await clusters(rows)).toContain('src/a.go\n3:func a() {\n4-\treturn 1 \n5-}');
    expect(await clusters(rows, {}, { contextChars: 0 })).toContain('[… 2 lines of context]');
  });

  test('cuts a long line around the match', async () => {
    const text = await clusters([`a.js:1:${'😀'.repeat(9000)}needle${'y'.repeat(9000)}`], {
      input: { pattern: 'needle' },
    });
    expect(text).toMatch(/\[… \d+ chars\](😀)+needley+\[… \d+ chars\]/u);
  });

  test('counts by directory in 3,800 characters when the host would show only a preview', async () => {
    const text = await clusters(
      times(5000, (n) => `packages/p${n % 40}/src/file${n}.ts:1:use(${n})`),
      { room: 3800 },
    );
    expect(text.length).toBeLessThanOrEqual(3800);
    expect(text).toContain('5000 matches in 5000 files');
    for (let n = 0; n < 40; n++) expect(text).toContain(`p${n}/src/`);
  });

  test('gives every path and line number, and invents no text', async () => {
    const path = fc.stringMatching(/^([a-c]{1,3}[/-]){0,3}[a-z]{1,6}\.js$/);
    const hit = fc.tuple(path, fc.integer({ min: 1, max: 999 }), fc.stringMatching(/^[a-z][a-z (){};:=-]{0,80}$/));
    const property = fc.asyncProperty(fc.array(hit, { minLength: 1, maxLength: 80, size: 'max' }), async (hits) => {
      const text = await clusters(
        hits.map((one) => one.join(':')),
        {},
        { chars: 4000 },
      );
      const found = new Set();
      let file;
      for (const row of text.split('\n').slice(1)) {
        if (!row.startsWith(' ')) [file] = row.split(' ');
        const [, numbers, quoted] = /^ ([\d,]+): (.*)/.exec(row) ?? /\[… \d+ at ([\d,]+)\]$/.exec(row) ?? [];
        for (const line of numbers?.split(',') ?? []) found.add(`${file}:${line}`);
        if (quoted) expect(hits.some((one) => one[0] === file && one[2].trim() === quoted)).toBe(true);
      }
      expect(found).toEqual(new Set(hits.map(([name, line]) => `${name}:${line}`)));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
