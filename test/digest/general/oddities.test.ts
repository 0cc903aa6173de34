import { expect, test } from 'vitest';
import { digestOf } from '../../support/digest.ts';

const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index + 1)).join('\n');
const run = (text, context) => digestOf(['general'], text, { input: { command: './run' }, ...context });
const failing = (text) => run(text, { exitCode: 1, hostLimit: 10_000 });
const words = 'cart coupon invoice ledger order refund stock tax user vault wage yield'.split(' ');

test('names the Go test that took the process down', async () => {
  const passes = rows(100, (n) => `=== RUN   TestCart${n}\n--- PASS: TestCart${n} (0.00s)`);
  const logs = rows(30, (n) => `opening shard ${n} of the store`);
  expect(await failing(`${passes}\n=== RUN   TestQuits\n${logs}\nFAIL\tshop\t0.003s\nFAIL`)).toContain('TestQuits');
});

test('keeps the name and the comparison of each of many failures', async () => {
  const failure = (word) =>
    `${'_'.repeat(30)} test_${word}_is_paid ${'_'.repeat(30)}\n\n    def check():\n        load()\n        pay()\n        log()\n` +
    `>       assert state == 'paid'\nE       AssertionError: assert '${word}' == 'paid'\nE         - paid\nE         + ${word}\n\n` +
    rows(200, (n) => `loading row ${n}`);
  const digest = await failing(words.map(failure).join('\n'));
  for (const word of words) {
    expect(digest).toContain(`test_${word}_is_paid`);
    expect(digest).toContain(`E         - paid\nE         + ${word}`);
  }
});

test('keeps a message that stands a blank line under its heading', async () => {
  const source = (word) => rows(8, (n) => `    ${n} │ const ${word}${n} = load('${word}', ${n}, options, defaults)`);
  const report = (word) => `src/a.js:1:1 lint/${word} ━━━━\n\n  ! The ${word} is unused.\n\n${source(word)}\n`;
  const digest = await failing(`${rows(300, (n) => `checked file ${n}`)}\n${words.map(report).join('\n')}`);
  for (const word of words) expect(digest).toContain(`lint/${word} ━━━━\n\n  ! The ${word} is unused.`);
});

test('leaves short YAML as it is', async () => {
  const service = (word) => `  ${word}:\n    ports:\n      - mode: ingress\n        protocol: tcp\n    restart: always`;
  expect(await run(`services:\n${[...words, ...words].map(service).join('\n')}`)).toBeUndefined();
});

test('does not take bullets for the comments of source', async () => {
  const suite = (word) => `${word}\n${words.map((name) => `  * test accepts an empty ${name} (0.1ms)`).join('\n')}`;
  expect((await run(words.map(suite).join('\n\n'))).length).toBeLessThan(1500);
});

test("keeps a long table's header, whatever words its rows hold", async () => {
  const row = (n) =>
    `lib${words[n % 12]}${n}      1.${n}      ${n % 40 ? 'shared' : 'error reporting'} library ${'x'.repeat(60)}`;
  expect(await run(`Name      Version      Description\n${rows(900, row)}`, { room: 3800 })).toMatch(/^Name +Version/);
});

test('shows the one negative number', async () => {
  const row = (n) => `paid invoice ${n} with balance ${n === 140 ? -40 : 10 + (n % 90)}`;
  expect(await run(rows(300, row))).toContain('invoice 140 with balance -40');
});

test('shows a message that broke into a flood of JSON', async () => {
  const items = Array.from({ length: 900 }, (_, n) => ({ id: n, name: words[n % 12], size: { of: n * 3 } }));
  const lines = JSON.stringify(items, null, 2).split('\n');
  lines.splice(3503, 0, 'index drifted by three pages, carrying on');
  expect(await run(lines.join('\n'), { room: 3800 })).toContain('index drifted by three pages');
});
