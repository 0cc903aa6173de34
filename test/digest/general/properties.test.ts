import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { render, toLines } from '../../../src/digest/lines.ts';
import fit from '../../../src/digest/steps/fit.ts';
import general from '../../../src/digest/steps/general.ts';
import { stepDefaults } from '../../../src/generated/step-defaults.ts';
import { contextOf } from '../../support/digest.ts';

const kinds = [
  (n) => `10:00:${10 + (n % 50)} INFO served /item/${n} in ${n * 3}ms`,
  (n) => `test cart::case_${n} ... ok`,
  (n) => `ok ${n} - adds\n  ---\n  duration_ms: ${n}\n  ...`,
  (n) => `[${n}/99] Building 部品${n}.o 😀`,
  (n) => `a.c:${n}:1: warning: unused ‘v${n}’\n  ${n} | int v${n};\n    |     ^~`,
  (n) => `src/f${n}.js\n  ${n}:1  warning  Missing semicolon  semi\n`,
  (n) => `In s${n}.sh line 2:\ncd $1\n   ^-- SC2086: Double quote.\n`,
  (n) => `    at f${n} (/app/${n % 4 ? 'node_modules/x' : 'src'}/i.js:${n}:2)`,
  (n) => `if (x > ${n}) {\n  return y;  \n}`,
  (n) => `@@ -${n},1 +${n},1 @@\n-old \n+new `,
  (n) => `name${n}    ${n}    Running`,
  (n) => `${n} tests passed`,
  () => '='.repeat(40),
  () => '',
];
const stretch = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(fc.constantFrom(...kinds), fc.integer({ min: 1, max: 90 }))
      .map(([kind, count]) => Array.from({ length: count }, (_, n) => kind(n)).join('\n')),
  },
  fc.string({ unit: 'grapheme', maxLength: 60 }),
  fc.tuple(fc.string({ unit: 'grapheme', minLength: 1 }), fc.nat(900)).map(([text, times]) => text.repeat(times)),
);
const errors = [
  'error: linker gave up',
  'FAILED test_rounding',
  'b.c:7:1: error: expected ‘;’',
  'ValueError: bad month',
];
const outputs = fc.record({
  parts: fc.array(stretch, { minLength: 1, maxLength: 14 }),
  planted: fc.uniqueArray(fc.tuple(fc.constantFrom(...errors), fc.nat()), { selector: ([error]) => error }),
  exitCode: fc.constantFrom(0, 1),
  command: fc.constantFrom('./run', 'cat a; ./run'),
  chars: fc.integer({ min: 1200, max: 5000 }),
});

function digested(step, { parts, planted, exitCode, command, chars }) {
  const pieces = [...parts];
  for (const [error, at] of planted) pieces.splice(at % (pieces.length + 1), 0, error);
  const text = pieces.join('\n');
  const hostLimit = exitCode ? 10_000 : 30_000;
  const context = contextOf(text, { exitCode, hostLimit, input: { command } });
  const given = toLines(text);
  const lines = step(given, { ...stepDefaults.general, chars }, context);
  return { given, lines, text: render(lines), budget: step === fit ? chars : hostLimit };
}

describe.each(Object.entries({ general, fit }))('%s', (_, step) => {
  const holds = (check) =>
    fc.assert(
      fc.property(outputs, (output) => void check(digested(step, output), output)),
      { seed: 3, numRuns: 200 },
    );

  test('counts every line that it cuts', () =>
    holds(({ given, lines }) => {
      const filled = (all) => all.filter(({ text, cut }) => !cut && text.trim() !== '').length;
      const counted = filled(lines) + lines.reduce((sum, { cut = 0 }) => sum + cut, 0);
      expect(counted).toBeGreaterThanOrEqual(filled(given));
      expect(counted).toBeLessThanOrEqual(given.length);
    }));

  test('invents no line and keeps their order', () =>
    holds(({ given, lines }) => {
      const quoted = lines.filter(({ cut }) => !cut);
      const strays = quoted.filter(({ text, at }, nth) => {
        const original = given[at - 1].text;
        const restored = text
          .split(/\[… (\d+) chars\]/)
          .reduce((whole, part, index) => whole + (index % 2 ? original.substr(whole.length, part) : part));
        return restored.trimEnd() !== original.trimEnd() || at <= quoted[nth - 1]?.at;
      });
      expect(strays).toEqual([]);
    }));

  test('keeps the errors', () =>
    holds(({ text }, { planted }) => expect(planted.filter(([error]) => !text.includes(error))).toEqual([])));

  test('gives valid text within its budget', () =>
    holds(({ text, budget }) => {
      expect(text.isWellFormed()).toBe(true);
      expect(text.length).toBeLessThanOrEqual(budget);
    }));
});
