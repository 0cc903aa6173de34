import { describe, expect, test } from 'vitest';
import { digestOf } from '../support/digest.ts';

const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');
const table = (rows) =>
  test.each(rows)('%s', async (_, steps, text, expected) => expect(await digestOf(steps, text)).toBe(expected));

describe('clean', () =>
  table([
    ['strips colours and trailing space', ['clean'], '\u001b[1;31mred\u001b[0m \t\n', 'red'],
    [
      'strips titles and links',
      ['clean'],
      '\u001b]0;my title\u0007\u001b]8;;file:///a b\u001b\\a\u001b]8;;\u001b\\',
      'a',
    ],
    ['takes CRLF and a BOM', ['clean'], '\ufeffa\r\nb\r\n', 'a\nb'],
    ['keeps the last redraw', ['clean'], '10%\r50%\r100%\r   \r\n', '100%'],
    ['redraws from the first column', ['clean'], 'wait\u001b[2K\u001b[1Gdone', 'done'],
    ['keeps an error that was drawn over', ['clean'], '10%\rerror: disk\r100%', 'error: disk 100%'],
    ['resolves backspaces', ['clean'], 'load |\b/\b-\bok', 'load ok'],
    ['collapses blank runs', ['clean'], '\n\na\n\n \n\nb\n\n', 'a\n\nb'],
    ['folds three identical lines, not two', ['clean'], 'a\na\nb\nb\nb', 'a\na\nb\n[… 2 identical]'],
    [
      'leaves a hunk alone',
      ['clean'],
      '@@ -1,2 +1,5 @@\n \n \n+} \r\n+} \r\n+} \r\nx ',
      '@@ -1,2 +1,5 @@\n \n \n+} \r\n+} \r\n+} \r\nx',
    ],
  ]));

describe('drop', () => {
  const drop = (options) => [{ drop: { lines: '^ok', ...options } }];
  table([
    ['counts scattered lines once', drop({ as: 'passes' }), 'a\nok 1\nb\nok 2\nok 3', 'a\n[… 3 passes]\nb'],
    ['takes a list of patterns', drop({ lines: ['^a', '^b'] }), 'a\nb\nc', '[… 2 lines]\nc'],
    ['shares a mark between steps', [...drop({ as: 'x' }), ...drop({ lines: 'b', as: 'x' })], 'ok\na\nb', '[… 2 x]\na'],
    ['leaves examples', drop({ examples: 1 }), 'ok 1\nok 2\nok 3', 'ok 1\n[… 2 lines]'],
    ['spares lines', drop({ unless: 'SKIP' }), 'ok 1\nok SKIP', '[… 1 line]\nok SKIP'],
    ['takes what is indented', drop({ indented: true }), 'ok\n  a\n\n  b\nc', '[… 3 lines]\nc'],
    ['spares a whole block', drop({ indented: true, unless: 'x' }), 'ok\n x\nok\n y', 'ok\n x\n[… 2 lines]'],
    ['stops before `until`', drop({ until: '^end' }), 'ok\na\nend', '[… 2 lines]\nend'],
    ['stops after `through`', drop({ through: '^end' }), 'ok\na\nend\nb', '[… 3 lines]\nb'],
    ['leaves a block that never ends', drop({ until: '^end' }), 'ok\ncrash', undefined],
    ['names one line in the singular', drop({ as: 'lines of passes' }), 'a\nok', 'a\n[… 1 line of passes]'],
    ['also with another ending', drop({ as: 'indirect dependencies' }), 'ok', '[… 1 indirect dependency]'],
    [
      'leaves the blank line that ends a block',
      [...drop({}), ...drop({ lines: '^a', until: '^$', as: 'of a' })],
      'a\nok\n\nb\n\nc',
      '[… 1 of a]\n[… 1 line]\n\nb\n\nc',
    ],
    ['never matches a mark', [...drop({ as: 'ok' }), ...drop({})], 'ok\nok\na', '[… 2 ok]\na'],
  ]);
});

describe('keep', () => {
  const keep = (options) => [{ keep: { lines: 'FAIL', ...options } }, { drop: { lines: '.' } }];
  table([
    ['pins context', keep({ before: 1, after: 1 }), 'a\nb\nFAIL\nc\nd', '[… 2 lines]\nb\nFAIL\nc'],
    ['extends context from a match within it', keep({ after: 1 }), 'FAIL\nFAIL\na\nb', 'FAIL\nFAIL\na\n[… 1 line]'],
    ['pins an open block to the end', keep({ until: '^=' }), 'a\nFAIL\nb\nc', '[… 1 line]\nFAIL\nb\nc'],
    ['guards against folding', [{ keep: { lines: 'i' } }, 'fold', 'clean'], 'i\n'.repeat(6), 'i\ni\ni\ni\ni\ni'],
  ]);
});

describe('fold', () => {
  const gets = numbered(9, (n) => `12:00:0${n} GET /item/${n} took ${n * 7}ms`);
  table([
    [
      'leaves the rare line',
      ['fold'],
      `${gets}\nodd one\n${gets}`,
      '12:00:01 GET /item/1 took 7ms\n[… 17 similar]\nodd one',
    ],
    ['needs `min` lines', [{ fold: { min: 10 } }], gets, undefined],
    ['folds only what it is told to', [{ fold: { lines: 'POST' } }], gets, undefined],
    [
      'spares lines',
      [{ fold: { unless: '/9' } }],
      gets,
      '12:00:01 GET /item/1 took 7ms\n[… 7 similar]\n12:00:09 GET /item/9 took 63ms',
    ],
  ]);
});

describe('group', () =>
  table([
    [
      'lists places by key',
      [{ group: { lines: ' (?<key>[EF]\\d+) ' } }],
      'a.py:1:1 F401 os\na.py:2:1 E7 bare\na.py:3:1 F401 re\na.py:9:1 F401 io\nb.py:4:1 F401 os',
      'a.py:1:1 F401 os\n[… 3 more F401 at a.py:3,9 b.py:4]\na.py:2:1 E7 bare',
    ],
    [
      'counts the lines and the reports of blocks',
      [{ group: { lines: '^warning', indented: true, places: 8 } }],
      'warning: unused `a`\n --> a.rs:1:1\nwarning: unused `b`\n --> b.rs:2:1\nwarning: unused `c`\n --> c.rs:3:1',
      'warning: unused `a`\n --> a.rs:1:1\n[… 4 lines: 2 more like this at b.rs:2 and in 1 file more]',
    ],
    [
      'gives the root of absolute paths once',
      [{ group: { lines: ' (?<key>W1) ' } }],
      numbered(4, (n) => `/home/dev/app/src/f${n}.c:${n}:1 W1 x`),
      '/home/dev/app/src/f1.c:1:1 W1 x\n[… 3 more W1 under /home/dev/app/ at src/f2.c:2 src/f3.c:3 src/f4.c:4]',
    ],
    [
      'does not repeat a whole message',
      [{ group: { lines: ': (?<key>.*)' } }],
      numbered(2, (n) => `a.c:${n}: ${'long '.repeat(12)}`),
      `a.c:1: ${'long '.repeat(12)}\n[… 1 more like this at a.c:2]`,
    ],
    [
      'does not call packages files',
      [{ group: { lines: '^(?<key>Using) (?<file>.+)', places: 10 } }],
      'Using rake\nUsing rack\nUsing puma\nUsing rails',
      'Using rake\n[… 3 more Using: rack puma and 1 more]',
    ],
    [
      'ends the last block with the text',
      [{ group: { lines: '^W', until: '^$' } }],
      'W a.c:1\n x\n\nW a.c:2\n y',
      'W a.c:1\n x\n[… 2 lines: 1 more like this at a.c:2]\n',
    ],
    ['unless it runs into an error', [{ group: { lines: '^W', until: '^$' } }], 'W 1\n x\n\nW 2\nfatal: no', undefined],
    [
      'takes files from headings',
      [{ group: { lines: '^ +(?<line>\\d+):\\d+ .* (?<key>\\S+)$', heading: '^/' } }],
      '/a.js\n  1:1 no semi\n\n/b.js\n  7:1 no semi\n\n2 problems',
      '/a.js\n  1:1 no semi\n[… 1 more semi at /b.js:7]\n\n[… 1 file heading]\n2 problems',
    ],
  ]));

describe('fit', () => {
  test('a long pin hides no assertion or total, and its cut is told apart', async () => {
    const text = `${numbered(300, (n) => `print ${n} of the run`)}\nAssertionError: 2 != 3\n\n1 failed, 9 passed`;
    const digest = await digestOf([{ keep: { lines: '^print' } }, { fit: { chars: 1500 } }], text, { exitCode: 1 });
    expect(digest).toMatch(/^print 1 of[^]*\[… \d+ key lines[^]*2 != 3\n\n1 failed, 9 passed$/);
    expect(digest.length).toBeLessThanOrEqual(1500);
  });

  test('every distinct report comes before the long lists of places', async () => {
    const text = numbered(600, (n) => `src/module${n}.py:${n}:1: E${n % 15} is an error of kind ${n % 15}.`);
    const steps = [{ group: { lines: ' (?<key>E\\d+) ', places: 900 } }, { fit: { chars: 4000 } }];
    const digest = await digestOf(steps, text, { exitCode: 1 });
    for (let kind = 0; kind < 15; kind++) expect(digest).toContain(`kind ${kind}.\n[… 39 more E${kind} at src/`);
    expect(digest).toMatch(/ at (src\S+ ?){39}\]/);
    expect(digest.length).toBeLessThanOrEqual(4000);
  });
});

describe('clamp', () => {
  const small = { over: 5, head: 1, tail: 1 };
  table([
    ['leaves 250 lines', ['clamp'], numbered(250, String), undefined],
    [
      'clamps 251',
      ['clamp'],
      numbered(251, String),
      `${numbered(60, String)}\n... (161 lines elided by slim)\n${numbered(30, (n) => n + 221)}`,
    ],
    [
      'adds errors from the middle',
      [{ clamp: small }],
      'a\nb\nerror: c\nd\ne\nf',
      'a\n... (3 lines elided by slim)\nerror: c\nf',
    ],
    [
      'counts what earlier marks stood for',
      ['clean', { clamp: { ...small, mark: '<{n}>' } }],
      'a\nb\nb\nb\nb\nc\nd\ne',
      'a\n<6>\ne',
    ],
  ]);
});
