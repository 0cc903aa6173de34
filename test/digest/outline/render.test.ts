import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diskCache } from '../../../src/store/cache.ts';
import { mapOf, repeated } from './support.ts';

const body = (lines, indent) =>
  repeated(lines, (line) => `${indent}total += weigh(parcel, ${line})  # one more parcel`);
const functions = (count, lines) =>
  repeated(count, (index) => `def ship_${index}(parcel, carrier):\n${body(lines, '    ')}\n`);
const classes = (count, methods) =>
  repeated(
    count,
    (index) =>
      `class Depot${index}:\n${repeated(methods, (at) => `    def load_${index}_${at}(self, parcel):\n${body(4, '        ')}\n`)}`,
  );
const textOf = async (content, options, context) => (await mapOf('ship.py', content, options, context)).text;

/** The lines with text that no top-level range of the map holds. */
function unaccounted(content, text) {
  const top = text.split('\n').filter((row) => /^\d/.test(row));
  const ranges = [...top.join('; ').matchAll(/(?:^|; )(\d+)(?:-(\d+))? /g)].map(([, start, end = start]) => [
    +start,
    +end,
  ]);
  const isHeld = (line) => ranges.some(([start, end]) => start <= line && line <= end);
  return content.split('\n').flatMap((row, index) => (row.trim() && !isHeld(index + 1) ? [index + 1] : []));
}

describe('shedding', () => {
  it('gives signatures while there is room', async () => {
    expect(await textOf(functions(10, 40))).toContain('\n43-83 def ship_1(parcel, carrier)\n');
  });

  it('drops signatures before any name or range', async () => {
    const text = await textOf(classes(4, 10));
    expect(text).toContain('8-12 load_0_1;');
    expect(text).not.toContain('parcel');
  });

  it('lets short members share a range before it drops them', async () => {
    const text = await textOf(classes(4, 10), { chars: 650 });
    expect(text.match(/load_\d+_\d+/g)).toHaveLength(40);
    expect(text).toMatch(/ 2-\d+ load_0_0, load_0_1/);
  });

  it('counts the members that it drops, and keeps every class exact', async () => {
    const text = await textOf(classes(30, 40));
    expect(text.match(/\d+-\d+ class Depot/g)).toHaveLength(30);
    const hidden = [...text.matchAll(/\[… (\d+) members?\]/g)].reduce((sum, [, count]) => sum + Number(count), 0);
    expect(text.match(/load_/g).length + hidden).toBe(1200);
  });

  it('counts constants before it loses a function', async () => {
    const text = await textOf(`${repeated(900, (index) => `LIMIT_${index} = 1`)}\n${functions(20, 4)}`);
    expect(text).toContain('1-900 var LIMIT_0 [… 899 more]');
    expect(text.match(/ship_/g)).toHaveLength(20);
  });

  it('says once a kind that all the names in a range have', async () => {
    const outputs = repeated(200, (index) => `output "subnet_${index}" {\n  value = ${index}\n}`);
    expect((await mapOf('outputs.tf', outputs)).text).toMatch(/1-\d+ output subnet_0, subnet_1[^]*subnet_199/);
  });

  it('stays in its budget and accounts for every line', async () => {
    const count = (max) => fc.integer({ min: 1, max });
    const check = async (loose, types, methods, chars) => {
      const content = `import os\n${functions(loose, 2)}\nprint(os.name)\n${classes(types, methods)}\nmain()\n`;
      const text = await textOf(content, { chars });
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(chars);
      expect(unaccounted(content, text)).toEqual([]);
    };
    const budget = fc.integer({ min: 200, max: 4000 });
    await fc.assert(fc.asyncProperty(count(700), count(12), count(12), budget, check), { seed: 4, numRuns: 25 });
  });

  it('lets a file pass that is nearly all one range', async () => {
    expect(await mapOf('ship.py', functions(1, 400))).toBeUndefined();
  });
});

describe('bodies', () => {
  const focused = (content, focus, options) =>
    mapOf('ship.py', content, options, { focus: { names: [], lines: [], ...focus } });

  it('quotes a named symbol, numbered as Read numbers it, without carriage returns', async () => {
    const { text, map } = await focused(`\uFEFF${functions(40, 1).replaceAll('\n', '\r\n')}`, { names: ['ship_0'] });
    expect(text.split('Text of ')[1]).toBe(`1-2:\n1\tdef ship_0(parcel, carrier):\n2\t${body(1, '    ')}`);
    expect(map.shown).toEqual([[1, 2]]);
  });

  it('quotes the method around a line, not its class', async () => {
    expect((await focused(classes(4, 10), { lines: [10, 11, 99_999] })).map.shown).toEqual([[8, 12]]);
  });

  it('prefers a name that one symbol has to a name that several have', async () => {
    const content = ['Cart', 'Order'].map((name) => `class ${name}:\n    def total(self):\n${body(60, '        ')}`);
    const { map } = await focused(content.join('\n'), { names: ['Order', 'total'] }, { bodyChars: 3600 });
    expect(map.shown.flat()).toContain(124);
    expect(map.shown.flat()).not.toContain(62);
  });

  it('quotes the lines nearby when the body is over budget', async () => {
    expect((await focused(functions(3, 400), { lines: [200] })).map.shown).toEqual([[190, 210]]);
  });

  it('keeps to bodyChars', async () => {
    const lines = Array.from({ length: 100 }, (_, index) => index * 7 + 1);
    const { text } = await focused(functions(100, 5), { lines }, { bodyChars: 1000 });
    expect(text.length - text.indexOf('Text of')).toBeLessThanOrEqual(1000);
    expect((await focused(functions(100, 5), { lines }, { bodyChars: 0 })).map.shown).toEqual([]);
  });
});

it('caches by content and language, not by path', async () => {
  const cached = async (path, content) => (await mapOf(path, content, {}, { cache: diskCache })).map.cached;
  const content = 'function ship() {}\n';
  expect(await cached('a.js', content)).toBe(false);
  expect(await cached('b.js', content)).toBe(true);
  expect(await cached('a.ts', content)).toBe(false);
  expect(await cached('a.js', `\n${content}`)).toBe(false);
});
