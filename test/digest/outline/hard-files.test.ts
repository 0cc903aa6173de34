import fc from 'fast-check';
import { expect, it } from 'vitest';
import { outlineOf } from '../../../src/digest/outline/outline.ts';
import { withTree } from '../../../src/digest/outline/tree/runtime.ts';
import { fixture, fixtureNames, listing, listingOf, mapOf, repeated } from './support.ts';

function expectNested(symbols, first, last) {
  for (const { start, end, children = [] } of symbols) {
    expect([first, start, end, last]).toEqual([first, start, end, last].sort((a, b) => a - b));
    expectNested(children, start, end);
  }
}

it.each(fixtureNames)('keeps ranges inside their parents when a piece of %s is missing', async (name) => {
  const whole = fixture(name);
  const check = async (from, length) => {
    const outline = await outlineOf(name, whole.slice(0, from) + whole.slice(from + length));
    if (outline) expectNested(outline.symbols, 1, outline.lines);
  };
  await fc.assert(fc.asyncProperty(fc.nat(whole.length), fc.nat(whole.length), check), { seed: 4, numRuns: 12 });
});

it('keeps the class and the last method of a truncated file', async () => {
  const content = fixture('Invoice.java').split('\n').slice(0, 15).join('\n');
  expect(await listingOf('Invoice.java', content)).toEqual([
    '5-15 class Invoice',
    '  9-11 method Invoice',
    '  13-15 method compareTo',
  ]);
});

it('does not run a function with an unclosed brace into the next', async () => {
  const content = 'function a() {\n  if (x) {\n    go();\n}\n\nfunction b() {\n  stop();\n}\n';
  const { symbols, byLines } = await outlineOf('a.js', content);
  expect(listing(symbols)).toEqual(['1-4 function a', '6-8 function b']);
  expect(byLines).toBe(true);
});

it('sees through the macros of a C++ header', async () => {
  const content =
    'LIB_BEGIN\nclass LIB_API Pool {\n  LIB_INLINE int size() const LIB_NOEXCEPT {\n    return 0;\n  }\n};\n';
  expect(await listingOf('pool.hpp', content)).toEqual(['2-6 class Pool', '  3-5 method size']);
});

it('parses Swift the same on a used heap', async () => {
  const first = await outlineOf('Player.swift', fixture('Player.swift').repeat(20));
  for (let run = 0; run < 3; run++)
    expect(await outlineOf('Player.swift', fixture('Player.swift').repeat(20))).toEqual(first);
  expect(first.byLines).toBe(false);
});

it('maps a file too large to parse by its lines', async () => {
  const { symbols, byLines } = await outlineOf(
    'a.go',
    repeated(30_000, (n) => `func step${n}() {\n\treturn next(${n})\n}`),
  );
  expect(listing(symbols).at(-1)).toBe('89998-90000 function step29999');
  expect(byLines).toBe(true);
});

it('stops a parse at its limit, and parses well afterwards', async () => {
  expect(await withTree('python', 'total = weigh(parcel)\n'.repeat(200_000), 1, () => 'done')).toBeUndefined();
  expect(await listingOf('a.py', 'def f():\n    pass\n')).toEqual(['1-2 function f']);
});

it('lets 50 MB pass', async () => {
  expect(await mapOf('a.py', 'def f():\n    pass\n'.repeat(3_000_000))).toBeUndefined();
});

it.each([
  ['a.json', `${'{"a":\n'.repeat(50_000)}1${'}'.repeat(50_000)}`],
  ['a.js', `${'function f() {\n'.repeat(300)}${'}\n'.repeat(300)}`],
  ['a.yaml', repeated(1000, (depth) => `${' '.repeat(depth)}a:`)],
])('lists twelve levels at most of a deeply nested %s', async (path, content) => {
  const rows = await listingOf(path, content);
  expect(rows[0]).toMatch(/^1-\d{3,} /);
  expect(Math.max(...rows.map((row) => row.search(/\S/) / 2))).toBeLessThan(12);
});

it.each(['go', 'py', 'c', 'java', 'rb', 'hs', 'json', 'jsonl', 'yaml', 'csv', 'toml', 'sql', 'css', 'clj', 'erl'])(
  'lets prose in a .%s file pass',
  async (extension) => {
    const prose = repeated(400, (day) => `On day ${day} we walked down to the harbour and watched the boats.`);
    expect(await mapOf(`diary.${extension}`, prose)).toBeUndefined();
  },
);

it('maps Python in a .go file by its lines, and says so', async () => {
  const { text } = await mapOf('ledger.go', fixture('ledger.py'));
  expect(text).toContain('did not parse in full');
  expect(text).toContain('12-18 class Entry');
});
