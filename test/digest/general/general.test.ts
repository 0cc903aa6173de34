import { describe, expect, test } from 'vitest';
import { digestOf } from '../../support/digest.ts';

const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index + 1)).join('\n');
const run = (text, { command = './run', ...context } = {}) =>
  digestOf(['general'], text, { input: { command }, ...context });
const failing = (text, context) => run(text, { exitCode: 1, hostLimit: 10_000, ...context });

const crates = 'serde libc rand regex tokio bytes log memchr syn quote itoa ryu cfg mio slab'.split(' ');
const jobs = (count) => rows(count, (n) => `worker ${n % 4} finished job ${n} in ${20 + (n % 30)}ms`);
const passes = (count) => rows(count, (n) => `tests/test_cart.py::test_total[${n}] PASSED`);
const source = rows(
  40,
  (n) => `func step${n}() error {\n\tif err != nil {  \n\t\treturn errors.New("step failed")\n\t}\n\n\n}`,
);
const diff = `diff --git a/a.txt b/a.txt\n--- a/a.txt\n+++ b/a.txt\n@@ -0,0 +1,90 @@\n${rows(90, (n) => `+12:00:00 INFO row ${n} \r`)}`;

describe('folding', () => {
  test('leaves the first and last of a series, a count, and the rare line', async () =>
    expect(await run(`${jobs(200)}\nthe queue is draining\n${jobs(200)}`)).toBe(
      'worker 1 finished job 1 in 21ms\n[… 398 similar]\nthe queue is draining\nworker 0 finished job 200 in 40ms',
    ));

  test('folds over plain names, and lists a few', async () =>
    expect(await run(`${crates.map((name) => `   Compiling ${name} v1.0.0`).join('\n')}\n${jobs(100)}`)).toContain(
      `   Compiling serde v1.0.0\n[… 14 similar: ${crates.slice(1).join(' ')}]`,
    ));

  test.each([
    ['status', '10:00:07 GET /item/7 503 12ms'],
    ['giant number', '10:00:07 GET /item/7 200 9150ms'],
    ['word', '10:00:07 GET /item/7 200 never'],
  ])('shows a line that is odd only in its %s', async (_, odd) => {
    const requests = rows(200, (n) => `10:00:${10 + (n % 50)} GET /item/${n} 200 ${10 + (n % 40)}ms`);
    const digest = await run(`${requests}\n${odd}\n${requests}`);
    expect(digest).toContain(odd);
    expect(digest.length).toBeLessThan(300);
  });

  test('gives a repeated block one mark', async () =>
    expect(await run(`${rows(80, (n) => `fetch a/${n} from origin\nunpack a/${n} into store`)}\nall set\nbye`)).toBe(
      'fetch a/1 from origin\nunpack a/1 into store\n[… 156 similar lines]\nfetch a/80 from origin\nunpack a/80 into store\nall set\nbye',
    ));

  test('leaves the last state of a progress bar', async () =>
    expect(await run(`${rows(100, (n) => `\u001b[36msync\u001b[0m |####| ${n}%`).replaceAll('\n', '\r')}\ndone`)).toBe(
      'sync |####| 100%\ndone',
    ));
});

describe('failures', () => {
  test('shows an error that no pattern knows among varied lines', async () => {
    const chatter = rows(600, (n) => [n, n * 7, n * n, n >> 2, n >> 4].map((at) => crates[at % 15]).join(' '));
    const digest = await failing(`${chatter}\nseat quota reached for this tenant\n${chatter}`);
    expect(digest).toContain('seat quota reached for this tenant');
    expect(digest.length).toBeLessThan(4000);
  });

  test.each([
    ['statements', (n) => `INSERT INTO carts VALUES (${n}, ${n * 3});`],
    ['assignments', (n) => `loss = 0.${n}`],
    ['names with a number and a colon', (n) => `task-${n}: handed over`],
    ['a logger’s file and line', (n) => `main.go:12: served request ${n}`],
    ['a table', (n) => `pod-${n}    1/1    Running    0    ${n}m`],
  ])('shows an unknown error among %s', async (_, row) => {
    const digest = await failing(`${rows(200, row)}\nseat quota reached\n${rows(200, row)}`);
    expect(digest).toContain('seat quota reached');
    expect(digest.length).toBeLessThan(3100);
  });

  test.each(['suite b PASSED, suite c FAILED', '✔ 3 passed, 1 failed', 'ok 7 # SKIP no network'])(
    'does not take `%s` for one more pass',
    async (line) => expect(await run(`${passes(99)}\n${line}\n${passes(99)}`)).toContain(line),
  );

  test('shows a failure and the totals although the exit code is 0', async () => {
    const failure = 'FAILED test_rounding\n  expected: 200\n  got: 199';
    const digest = await run(`${passes(150)}\n${failure}\n${passes(149)}\n1 failed, 299 passed\n${jobs(50)}`);
    expect(digest).toContain(`[… 298 similar]\n${failure}\n1 failed, 299 passed`);
  });

  const prints = rows(30, (n) => `${n} ${n * 7}`);
  test.each([
    ['before', `${prints}\n--- FAIL: TestSettle (0.00s)`],
    ['far from', `FAILED test_settle\n${passes(20)}\n${prints}`],
    ['after', `E   assert 210 == 200\n--- Captured stdout call ---\n${prints}`],
  ])('keeps what a test printed %s its failure', async (_, failure) =>
    expect(await failing(`${passes(300)}\n${failure}\n${passes(300)}`)).toContain(prints),
  );

  test('folds what a passing test printed, and all but the end of a flood of prints', async () => {
    const flood = rows(200, (n) => `balance after day ${n}`);
    const digest = await failing(`${jobs(40)}\n${passes(99)}\n${flood}\nFAILED test_settle\n${passes(99)}`);
    expect(digest).not.toContain('job 20 ');
    expect(digest).toContain('balance after day 1\n[… 194 similar]\nbalance after day 196');
  });

  test('keeps the values of a failure although passes print the like', async () => {
    const checks = rows(80, (n) => `Expecting:\n    ${n}\nok`);
    const failure = 'Failed example:\nExpected:\n    175\nGot:\n    174';
    expect(await failing(`${checks}\n${failure}\n${checks}`)).toContain(failure);
  });

  test.each([
    ['Node', '    at f (/app/node_modules/x/i.js:1:2)', '    at pay (/app/src/pay.js:9:3)', '6 library frames'],
    ['Java', '\tat org.junit.Runner.run(Runner.java:5)', '\tat shop.Pay.run(Pay.java:9)', '6 library frames'],
    [
      'Python',
      '  File "/v/site-packages/x.py", line 1, in f\n    g()',
      '  File "/app/pay.py", line 9, in pay\n    f()',
      '12 library lines',
    ],
    ['Go', 'testing.run()\n\t/usr/local/go/src/a.go:1 +0x1', 'main.pay()\n\t/app/pay.go:9 +0x2', '12 library lines'],
  ])('keeps the user’s frames of a %s trace', async (_, foreign, own, mark) =>
    expect(await failing(`${jobs(99)}\nError: no card\n${rows(6, () => foreign)}\n${own}\nbye`)).toContain(
      `Error: no card\n[… ${mark}]\n${own}`,
    ),
  );

  test('names every failed test while there is room, and the totals in any case', async () => {
    const failures = rows(
      30,
      (n) => `FAILED test_${crates[n % 15]}_${crates[n >> 4]}\n${rows(12, (m) => `  ${crates[m]} is ${n}`)}`,
    );
    const digest = await failing(`${passes(200)}\n${failures}\n30 failed, 200 passed`);
    expect(digest.match(/^FAILED/gm)).toHaveLength(30);
    expect(digest).toMatch(/30 failed, 200 passed$/);
  });
});

describe('diagnostics', () => {
  test('become one example and the places of the others', async () => {
    const warnings = rows(40, (n) => `a.c:${n}:5: warning: unused variable ‘v${n}’\n  ${n} | int v${n};\n    |     ^~`);
    const digest = await failing(`${warnings}\nb.c:2:1: error: expected ‘;’\n${warnings}`);
    expect(digest).toMatch(
      /^a.c:1:5: warning.*\n.*\n.*\n\[… 237 lines: 79 more like this at a.c:2,3,4,.*\nb.c:2:1: error/,
    );
  });

  test('stay apart if they are errors about different names', async () => {
    const names = crates.slice(0, 7);
    const digest = await failing(rows(70, (n) => `a.ts(${n},1): error TS2304: Cannot find name '${names[n % 7]}'.`));
    for (const name of names) expect(digest.split(`'${name}'`)).toHaveLength(2);
  });

  test('take their files from the headings above them', async () => {
    const file = (n) =>
      `src/f${n}.js\n  ${n}:1  warning  Missing semicolon at the end  semi\n                 of a statement\n`;
    expect(await failing(rows(30, file))).toContain('29 more like this at src/f2.js:2 src/f3.js:3');
  });

  test('are grouped when each is a paragraph', async () => {
    const finding = (n) => `In bin/s${n}.sh line 2:\ncd $${n}\n   ^-- SC2086: Double quote to prevent globbing.\n`;
    expect(await failing(rows(30, finding))).toMatch(
      /^In bin\/s1.sh.*\n.*\n.*\n\[… 87 lines: 29 more like this at bin\/s2.sh:2 /,
    );
  });
});

describe('content', () => {
  const hits = rows(120, (n) => `src/a.js:${n}:  throw new Error('failed ${n}');`);
  const listing = rows(150, (n) => `-rw-r--r-- 1 dev dev ${n * 31} Jan 4 10:36 file${n}.txt`);
  const prose = rows(
    60,
    (n) => `The ${crates[n % 15]} crate cannot use ${crates[n >> 2]}, so ${crates[(n * 7) % 15]} does.`,
  );
  test.each([
    ['source code', source, './generate'],
    ['a diff', diff, './review'],
    ['search hits', hits, './search'],
    ['a listing', listing, 'cd x && ls -l'],
    ['a listing of dated files', listing.replaceAll('file', '2026-01-'), 'ls -l; date'],
    ['prose', prose, 'for f in *.md; do cat $f; done'],
    ['a short log that was asked for', rows(40, (n) => `10:00:00 INFO request ${n} served`), 'grep INFO log; date'],
  ])('leaves %s alone', async (_, text, command) => expect(await run(text, { command })).toBeUndefined());

  test.each(['./all', 'sed -n 1,300p a.go; ./run; git diff; grep -rn throw src'])(
    'stays byte for byte while the noise beside it folds: %s',
    async (command) => {
      const digest = await run(`${source}\n${jobs(300)}\n${diff}\n${hits}`, { command });
      for (const part of [source, diff, hits]) expect(digest).toContain(part);
      expect(digest).toContain('[… 298 similar]');
    },
  );

  test('is cut to an outline where the host would show only a preview', async () => {
    const files = rows(20, (n) => diff.replaceAll('a.txt', `f${n}.txt`));
    const digest = await run(files, { command: 'git diff; true', room: 3800 });
    expect(digest.match(/^diff --git/gm)).toHaveLength(20);
    expect(digest.length).toBeLessThanOrEqual(3800);
  });
});

describe('cutting text', () => {
  test.each(['😀', 'a😀', 'é'])('keeps the ends of a 5 MB line of %s and the error in it', async (unit) => {
    const half = unit.repeat(2_500_000 / unit.length);
    const digest = await failing(`start ${half} fatal: disk full ${half} end`);
    expect(digest).toMatch(/^start .*\[… \d+ chars\].* fatal: disk full .*\[… \d+ chars\].* end$/);
    expect(digest.isWellFormed()).toBe(true);
    expect(digest.length).toBeLessThanOrEqual(3000);
  });

  test('reads CRLF and a BOM like clean input', async () => {
    const text = `${passes(99)}\nFAILED test_a\n  got: 1\n\n${jobs(99)}\n`;
    expect(await failing(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toBe(await failing(text));
  });

  test('keeps a long text that a progress meter drew over', async () =>
    expect(await run(`  0%\r${'{"id":1},'.repeat(60)}\r100%\n${jobs(99)}`)).toContain('{"id":1},'.repeat(60)));

  test('finds an error among half a million lines', async () =>
    expect(await failing(`${'y\n'.repeat(250_000)}fatal: disk full\n${'y\n'.repeat(250_000)}`)).toContain(
      'fatal: disk full',
    ));
});

describe('after other steps', () => {
  test('pinned lines are not folded', async () => {
    const digest = await digestOf([{ keep: { lines: 'job 5\\d ' } }, 'general'], jobs(300));
    expect(digest.match(/job 5\d /g)).toHaveLength(10);
  });

  test('fit spends its budget on pins, errors and totals, wherever they stand', async () => {
    const text = [jobs(90), 'note to self', jobs(90), 'error: no card', jobs(90), '7 tests passed', jobs(90)].join(
      '\n',
    );
    const digest = await digestOf([{ keep: { lines: 'self' } }, { fit: { chars: 400 } }], text);
    for (const line of ['note to self', 'error: no card', '7 tests passed']) expect(digest).toContain(line);
    expect(digest.length).toBeLessThanOrEqual(400);
  });
});
