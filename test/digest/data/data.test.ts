import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { digestOf } from '../../support/digest.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const data = (text, options = {}, context = {}) => digestOf([{ data: { minChars: 0, ...options } }], text, context);
const jobs = (change = {}) => times(300, (n) => ({ id: `job-${n}`, state: 'done', ms: 20 + (n % 50), ...change[n] }));

describe('JSON', () => {
  test('gives keys, lengths, a sample and the fields after a long list', async () => {
    const text = await data(JSON.stringify({ total: 300, jobs: jobs(), next: 'c_1' }, null, 2));
    for (const fact of ['total: 300', 'jobs: 300 items', '{id:"job-0",state:"done",ms:20}', '[… 299 items]']) {
      expect(text).toContain(fact);
    }
    expect(text).toMatch(/\.state: "done" ×300[^]*next: "c_1"$/);
    expect(text).toContain('.ms: 20 to 69');
  });

  test.each([
    ['a rare value', { state: 'parked' }, 'state:"parked"'],
    ['a rare key', { note: 'by hand' }, 'note:"by hand"'],
    ['an outlier', { ms: 90000 }, 'ms:90000'],
    ['an error deep in a big record', { log: times(200, (n) => ({ n })), last: { error: 'no space' } }, '"no space"'],
  ])('shows the record with %s', async (_, change, fact) => {
    const row = (await data(JSON.stringify(jobs({ 171: change })))).split('\n').find((one) => one.startsWith('[171]'));
    expect(row).toContain('job-171');
    expect(row).toContain(fact);
  });

  test('a common error does not crowd out a rare one', async () => {
    const change = Object.fromEntries(times(100, (n) => [n, { error: `timed out after ${n} s` }]));
    const text = await data(JSON.stringify(jobs({ ...change, 250: { error: 'bad checksum' } })));
    expect(text).toMatch(/\[250\].*bad checksum[^]*\[… 99 alike: "job-1", /);
  });

  test('does not round numbers', async () => {
    expect(await data('{"id": 12345678901234567890, "price": 1.10}')).toContain('{id:12345678901234567890,price:1.10}');
  });

  test('keeps the lines around it, with a BOM, CRLF and colour', async () => {
    const text = await data(`\ufeffHTTP/1.1 207 OK\r\n\r\n\x1b[1m${JSON.stringify(jobs())}\x1b[0mgh: partial\r\n`);
    expect(text).toMatch(/^HTTP\/1.1 207 OK\nJSON\n300 items\n[^]*\ngh: partial$/);
  });

  test("reads through curl's meter in the middle of a value", async () => {
    const head = '  % Total    % Received % Xferd  Average Speed\n                     Dload  Upload   Total\n';
    const row = '\r100 12000  100 12000    0     0  9000k      0 --:--:-- --:--:-- --:--:-- 11.4M';
    const json = JSON.stringify(jobs());
    expect(await data(`${head}${row}${json.slice(0, 4096)}${row}\n${json.slice(4096)}`)).toContain('"done" ×300');
    const crlf = `${head}${row}${json.slice(0, 4096)}${row}\n${json.slice(4096)}`.replaceAll('\n', '\r\n');
    expect(await data(crlf)).toContain('"done" ×300');
  });

  test('reads JSON Lines and pages that follow one another', async () => {
    const rows = jobs({ 9: { state: 'failed' } }).map((job) => JSON.stringify(job));
    expect(await data(rows.join('\n'))).toContain('[9]: {id:"job-9",state:"failed"');
    expect(await data(JSON.stringify(jobs()).repeat(2))).toContain('[1] 300 items');
  });

  test('keeps prose whole', async () => {
    const comments = times(8, (id) => ({ id, body: `${'this loop reads the file twice, '.repeat(25)}end ${id}` }));
    const text = await data(JSON.stringify(comments));
    for (const { body } of comments) expect(text).toContain(body);
  });

  test('keeps every review comment, however long the hunks beside them', async () => {
    const url = (id) => `https://example.com/acme/shop/pull/12#discussion_r${id}`;
    const bodyOf = (id) => `Line ${id} reads the file twice, and ${'the second read may differ, '.repeat(id % 5)}no?`;
    const comments = times(30, (id) => ({ id, url: url(id), diff_hunk: '+x();\n'.repeat(300), body: bodyOf(id) }));
    const text = await data(JSON.stringify(comments));
    for (const { body } of comments) expect(text).toContain(body);
  });

  test('counts omitted fields, unless the command names them', async () => {
    const json = '{"name": "a", "node_id": "Qx"}';
    expect(await data(json)).toBe('JSON [… 1 field: node_id]\n{name:"a"}');
    expect(await data(json, {}, { argv: ['jq', '{name, node_id}'] })).toContain('Qx');
  });

  test('the one failure is shown wherever it stands, within the budget', async () => {
    const property = fc.asyncProperty(fc.nat(299), fc.jsonValue({ maxDepth: 3 }), async (at, extra) => {
      const text = await data(JSON.stringify({ extra, jobs: jobs({ [at]: { state: 'failed' } }) }));
      expect(text).toContain(`.jobs[${at}]: {id:"job-${at}",state:"failed"`);
      expect(text.length).toBeLessThanOrEqual(3000);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('any JSON fits the budget, and is whole or has a mark', async () => {
    const values = fc.array(fc.jsonValue({ maxDepth: 4 }), { maxLength: 60, size: 'max' });
    const property = fc.asyncProperty(values, async (list) => {
      const text = await data(JSON.stringify({ list, end: 'the-end' }), { chars: 600, proseChars: 0 });
      expect(text.length).toBeLessThanOrEqual(600);
      if (text.includes('[… ')) return;
      for (const item of list.filter((one) => typeof one === 'number')) expect(text).toContain(JSON.stringify(item));
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('YAML', () => {
  const service = (n) => stringify({ kind: 'Service', metadata: { name: `svc-${n}` }, spec: { port: 8000 + n, v: 2 } });

  test('gives one document of a kind, and how the others differ', async () => {
    const text = await data(`Warning: old API\n${times(20, service).join('---\n')}error: no such context\n`);
    expect(text).toMatch(/^Warning: old API\n[^]*\nerror: no such context$/);
    expect(text).toContain('19 like it but for .metadata.name | .spec.port\n [1] svc-1 | 8001');
  });

  test('leaves scalars as they were written', async () => {
    expect(await data('app:\n  version: 1.10\n  mode: 0644\n')).toContain('{version:1.10,mode:0644}');
  });
});

describe('markup', () => {
  test('finds the failure in a JUnit report', async () => {
    const cases = times(200, (n) => `<case name="t${n}">${n === 90 ? '<failure message="2 &lt; 3"/>' : ''}</case>`);
    const text = await data(`<?xml version="1.0"?>\n<suite tests="200">${cases.join('\n')}</suite>`);
    expect(text).toContain('.suite.case[90]: {@name:t90,failure:{@message:"2 < 3"}}');
  });

  test("gives a page's title, headings and error, and no script", async () => {
    const filler = times(400, (n) => `<p>Paragraph ${n} of <b>the</b> rather long page</p>`).join('');
    const body = `${filler}<h2>Orders</h2>${filler}<div class="alert-danger">Card &amp; name differ</div>${filler}`;
    const text = await data(`<!DOCTYPE html><HTML><title>Shop</title><script>secret()</script>${body}</HTML>`);
    expect(text).toMatch(
      /title: Shop\nParagraph 0 of the rather long page\n[^]*h2: Orders\n\[… 400 text blocks\]\nCard & name differ/,
    );
    expect(text).not.toContain('secret');
    expect(text.length).toBeLessThanOrEqual(3000);
  });
});

test.each([
  ['a log', times(200, (n) => `[INFO] step ${n}: {"ok":true}`).join('\n')],
  ['a log with a little JSON', `${times(200, (n) => `step ${n} done`).join('\n')}\n{"ok":true}`],
  ['broken JSON', JSON.stringify(jobs()).slice(0, -40)],
  ['a report that repeats its keys', times(50, (n) => `case:\n  name: t${n}\n  ok: false`).join('\n')],
  ['flat pairs', times(200, (n) => `key${n}: ${n}`).join('\n')],
  ['source code', times(50, (n) => `try:\n    x${n}: int = 1\nexcept Bad:\n    pass`).join('\n')],
  ['JSON nested too deeply', `${'['.repeat(50_000)}${']'.repeat(50_000)}`],
  ['XML nested too deeply', `${'<a>'.repeat(50_000)}</a>`],
  ['HTML nested too deeply', `<html>${'<div>'.repeat(50_000)}`],
])('declines %s', async (_, text) => {
  expect(await data(text)).toBeUndefined();
});
