import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { conclude } from '../../src/cli/pipe/conclude.ts';
import { Sampler } from '../../src/cli/pipe/flood/sampler.ts';
import { Intake } from '../../src/cli/pipe/intake.ts';
import { openJob } from '../../src/cli/pipe/job.ts';
import { print } from '../../src/cli/pipe/output.ts';
import { Spool } from '../../src/cli/pipe/spool.ts';
import { render } from '../../src/digest/lines.ts';
import { steps } from './pipes.ts';

vi.mock('../../src/cli/pipe/output.ts', () => ({ print: vi.fn(() => true), tell: vi.fn() }));

function sampled(text, chunkBytes = 65_536) {
  const [sampler, bytes] = [new Sampler(), Buffer.from(text)];
  for (let at = 0; at < bytes.length; at += chunkBytes) sampler.add(bytes.subarray(at, at + chunkBytes));
  return sampler.finish();
}

const nameOf = (number) =>
  `x${[...number.toString(26)].map((char) => 'ghijklmnopqrstuvwxyzGHIJKL'[parseInt(char, 26)]).join('')}`;
const many = (count, lineOf) => Array.from({ length: count }, (_, index) => `${lineOf(index)}\n`).join('');

test('every line is quoted under its own number or counted in its place', () => {
  const line = fc.oneof(fc.constantFrom('', 'error: no {n}', 'step {n}\r', '\x1b[', 'é😀 {n}'), fc.string());
  const runs = fc.array(fc.tuple(line, fc.constantFrom(1, 3, 200, 40_000)), { maxLength: 8 });
  const property = fc.property(runs, fc.integer({ min: 999, max: 3_000_000 }), fc.boolean(), (given, size, isOpen) => {
    const rows = given.flatMap(([text, count]) => Array.from({ length: count }, (_, n) => text.replace('{n}', n)));
    const text = rows.map((row) => `${row}\n`).join('');
    const { lines, total } = sampled(isOpen && rows.at(-1) ? text.slice(0, -1) : text, size);
    let next = 1;
    for (const { at, cut, text: shown } of lines) {
      expect([at, cut ? '' : shown]).toEqual([next, cut ? '' : rows[at - 1]]);
      next += cut ?? 1;
    }
    expect([total, next - 1]).toEqual([rows.length, rows.length]);
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
});

test.each([
  ['numbers', (n) => `GET /users/${n} 200 in ${n % 300} ms`, 'GET /users/7 503 in 12 ms'],
  ['names', (n) => `INFO user ${nameOf(n)} signed in`, 'the ledger is out of balance'],
  ['names, for an error', (n) => `INFO user ${nameOf(n)} signed in`, 'INFO user bob failed in'],
  ['errors', (n) => `ERROR user ${nameOf(n)} not found`, 'FATAL: the disk is full'],
  ['colour', (n) => `\x1b[32mchecked\x1b[0m ${n}`, '\x1b[31mskipped\x1b[0m 5'],
  ['zeroes', (n) => `shard ${n}: 0 failed`, 'shard 9: 2 failed'],
])('the odd line stands out among %s', (_, routine, odd) => {
  const { lines } = sampled(`${many(60_000, routine)}${odd}\n${many(60_000, (n) => routine(n + 60_000))}`);
  expect(lines).toContainEqual({ text: odd, at: 60_001, pinned: true });
  expect(lines.length).toBeLessThan(400);
});

test('a repeated error comes once, with its trace and its true count', () => {
  const text = `${steps(500)}Error: timed out\n    at poll (src/queue.ts:9:3)\n`.repeat(300) + steps(500);
  expect(render(sampled(text).lines)).toMatch(
    /\nError: timed out\n {4}at poll .*\n\[… \d+ lines: 503-\d+; 300 lines in all are like line 501\]/,
  );
});

test('a line of megabytes keeps its ends and its error, and counts the rest', () => {
  const line = `start ${'é ok '.repeat(500_000)}fatal: no space ${'ok '.repeat(900_000)}end`;
  const { text } = sampled(`${steps(200)}${line}\n${steps(200)}`).lines.find(({ at }) => at === 201);
  expect(text).toMatch(/^start .*fatal: no space.*end$/);
  expect(text.replace(/\[… (\d+) chars\]/g, (_, count) => '.'.repeat(count))).toHaveLength(line.length);
});

test("past the store's bound, the digest covers everything and claims only what was saved", async () => {
  const intake = new Intake(await openJob({ name: 'skim', route: 'pipe', command: '' }), new Spool(9_000_000));
  const part = steps(100_000);
  for (const text of [part, part, part, part, 'fatal: the index is corrupt\n', part]) intake.add(Buffer.from(text));
  await conclude(intake, {});
  const [out] = print.mock.lastCall;
  expect(out).toContain('fatal: the index is corrupt');
  expect(out).toContain(
    `[skim: 500001 lines, too many to save; only the first 9000000 bytes are in ${intake.spool.path}]`,
  );
  expect(readFileSync(intake.spool.path, 'utf8') === part.repeat(3).slice(0, 9_000_000)).toBe(true);
});
