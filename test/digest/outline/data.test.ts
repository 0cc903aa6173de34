import { expect, it } from 'vitest';
import { fixture, listingOf, mapOf, repeated } from './support.ts';

const textOf = async (path, content, context) => (await mapOf(path, content, {}, context)).text;
const orders = { shop: 'north', orders: Array.from({ length: 5000 }, (_, total) => ({ total, tags: ['a', 'b'] })) };

it('gives the length of a long array, and its first item for all', async () => {
  const text = await textOf('orders.json', JSON.stringify(orders, null, 2));
  expect(text).toContain('sample, from 4-10: { "total": 0, "tags": [ "a", "b" ] }');
  expect(text).toContain('2 shop = "north"\n3-35004 orders [5000 items]\n 4-10 [0]\n  5 total; 6-9 tags [2 items]');
  expect(text).toContain('11-35004 [… 4999 items]');
});

it('gives the shape of JSON on one line', async () => {
  const text = await textOf('orders.json', JSON.stringify(orders));
  expect(text).toContain('1 orders [5000 items]');
  expect(text).toContain('{"total":0,"tags":["a","b"]}');
});

it('says that JSON is cut off', async () => {
  expect(await textOf('orders.json', JSON.stringify(orders, null, 2).slice(0, 9000))).toContain(
    'cut off before its end',
  );
});

it('reads JSON Lines in a file named .json', async () => {
  expect(await textOf('events.json', fixture('events.jsonl'))).toContain('3 keys: event, user, sku (1)');
});

it('counts the items of YAML and TOML lists', async () => {
  expect(await textOf('deploy.yaml', fixture('deploy.yaml'))).toMatch(/containers \[2 items\][^]*args \[2 items\]/);
  expect(await textOf('ci.yml', 'on: [push, "a, b"]\njobs: {}\n')).toContain('1 on = [push, "a, b"]');
  expect(await textOf('pyproject.toml', fixture('pyproject.toml'))).toContain('dependencies [2 items]');
});

it('reads YAML past 32,767 lines', async () => {
  const content = `hosts:\n${repeated(40_000, (index) => `  - host${index}`)}\nlast: 1\n`;
  expect(await listingOf('hosts.yaml', content)).toEqual(['1-40001 key hosts', '40002-40002 key last']);
});

it('gives versions for a lockfile, and the entry that the prompt names', async () => {
  const entries = repeated(900, (index) => `[[package]]\nname = "crate${index}"\nversion = "1.${index}.0"\n`);
  const text = await textOf('Cargo.lock', entries, { focus: { names: ['crate444'], lines: [] } });
  expect(text).toContain('900 locked packages');
  expect(text).toContain('1779\tversion = "1.444.0"');
  expect(await textOf('Cargo.lock', fixture('Cargo.lock'))).toContain('3-5 itoa 1.0.9');
});

it("gives a lockfile's own version, its project and the ranges of direct dependencies", async () => {
  const locked = Array.from({ length: 900 }, (_, index) => [`node_modules/p${index}`, { version: '1.0.0' }]);
  const packages = { '': { name: 'shop', devDependencies: { p7: '^1.0.0' } }, ...Object.fromEntries(locked) };
  const text = await textOf('package-lock.json', JSON.stringify({ lockfileVersion: 3, packages }, null, 2));
  expect(text).toMatch(/lines 1-9: .*"lockfileVersion": 3.*"name": "shop", "devDependencies": { "p7": "\^1.0.0" }/);
  const gems = `GEM\n  specs:\n${repeated(900, (index) => `    gem${index} (1.0.0)`)}\n\nDEPENDENCIES\n  gem7 (~> 1.0)\n`;
  expect(await textOf('Gemfile.lock', gems)).toContain('DEPENDENCIES gem7 (~> 1.0)');
});

it('counts CSV records, not lines', async () => {
  expect(await textOf('stock.csv', fixture('stock.csv'))).toContain(
    '3 columns, 3 rows after the first\nline 1: id,name',
  );
});

it('finds the one error in the middle of a log, and quotes the end', async () => {
  const row = (index) => (index === 7000 ? 'ERROR disk is full\n  at write (db.js:4)' : `INFO request ${index} served`);
  const text = await textOf('app.log', repeated(20_000, row));
  expect(text).toContain(' 7001-7002 ERROR disk is full');
  expect(text).toContain('line 20001: INFO request 19999 served');
});

it('groups the errors of a log that differ only in numbers', async () => {
  expect(await textOf('server.log', fixture('server.log'))).toContain(
    'order 17 [… 1 more like it, the last on line 6]',
  );
});

it('quotes the start and the end of a minified file', async () => {
  const text = await textOf(
    'app.js',
    `/*! shop 2.1 */\n${'function a(b){return b+1}'.repeat(9000)}export{a as add};\n`,
  );
  expect(text).toMatch(/minified: 225034 characters[^]*shop 2\.1[^]*\[… \d+ chars\][^]*export\{a as add\}/);
  expect(text.length).toBeLessThan(1000);
});
