import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { writeSessionNote } from '../../src/store/session-note.ts';
import { scratch, writeTree } from '../support/scratch.ts';
import { call, filesIn, originalIn, shell, start, steps, store } from './pipes.ts';

const long = steps(900);
const flood = steps(300_000);

test('a bare pipe is digested, and its original is saved byte for byte and privately', () => {
  const input = Buffer.concat([Buffer.from(long), Buffer.from([0xff, 0xc3, 0x0a])]);
  const { out, bytes, code } = call(['skim'], input);
  expect([code, isUtf8(bytes), out.length < 600]).toEqual([0, true, true]);
  expect(out).toContain('[skim: all 901 lines in ');
  expect(readFileSync(originalIn(out)).equals(input)).toBe(true);
  expect(statSync(originalIn(out)).mode & 0o777).toBe(0o600);
});

test.each(['', 'no newline', 'a  \r\n\x1b[1mb\x1b[0m\n'])('small input passes as it is: %j', (input) => {
  expect(call(['skim', 'filter'], input).out).toBe(input);
  expect(filesIn(store('runs'))).toEqual([]);
});

test('a failure that no pattern knows is shown, under its exit code', () => {
  const input = `${long}the ledger is out of balance\n${long}`;
  const { out, code } = call(['skim', 'filter', '--command', './build', '--exit-code=2'], input);
  expect(out).toMatch(/^Exit code 2\n[^]*the ledger is out of balance/);
  expect(code).toBe(0);
});

test('failures in output that ended well are shown', () => {
  const input = `${long}FAILED test_refund - assert 2 == 3\n${long}`;
  const { out } = call(['skim', 'filter', '--command', 'npm test | tail -2000', '--exit-code', '0'], input);
  expect(out).toContain('FAILED test_refund - assert 2 == 3');
  expect(out.length).toBeLessThan(1000);
});

test('--report goes to standard error', () => {
  const { out, err } = call(['skim', 'filter', '--report'], long);
  expect(err).toMatch(new RegExp(`^skim: ${long.length} to ${out.length} characters, 9\\d(\\.\\d)?% saved`));
});

test.each([
  [['filter', '--exit-code', 'x'], 'whole number'],
  [['filter', '--reprot'], '--report'],
  [['filter', 'stray'], 'too many arguments'],
  [['run'], 'missing required argument'],
  [['run', '--'], 'missing required argument'],
])('wrong usage exits with 2: %j', (args, message) => {
  expect(call(['skim', ...args])).toMatchObject({ code: 2, err: expect.stringContaining(message) });
});

describe.each(['skim', 'slim'])('%s', (name) => {
  test.each([
    ['one 5 MB line', 'é😀x'.repeat(720_000)],
    ['one line too long to hold', 'é😀x'.repeat(1_500_000)],
    ['CRLF', long.replaceAll('\n', '\r\n')],
  ])('cuts to valid text within budget: %s', (_, input) => {
    const { out } = call([name], input);
    expect(out).not.toMatch(/\ufffd|\r/);
    expect(out.length).toBeLessThan(11_000);
    expect(readFileSync(originalIn(out), 'utf8') === input).toBe(true);
  });

  test('binary input passes', () => {
    const input = Buffer.from(`\x89PNG\0\xff  \n\n\n${long}`, 'latin1');
    expect(call([name], input).bytes.equals(input)).toBe(true);
  });

  describe.each([
    ['long output', long],
    ['a flood', flood],
  ])('%s passes unchanged', (_, input) => {
    const passes = (env) => {
      const ran = call([name], input, env);
      expect([ran.out === input, ran.code]).toEqual([true, 0]);
      return ran.err;
    };

    test('when skim is off', () => expect(passes({ SKIM_DISABLED: '1' })).toBe(''));

    test('in a dry run', () => {
      writeTree(store(), { 'config.json': '{"dry_run": true}' });
      expect(passes()).toBe('');
    });

    test('when a rule allows it', () => {
      writeTree(store(), { 'policies/all.yaml': 'version: 1\nrules: [{ id: mine, action: allow }]' });
      expect(passes()).toBe('');
      expect(filesIn(store('runs'))).toEqual([]);
    });

    test('when a policy is broken, which is said once', () => {
      writeTree(store(), { 'policies/bad.yaml': 'version: 1\nrules: [{ id: mine, action: digets }]' });
      expect(passes()).toMatch(/^s[kl]im: .*bad\.yaml:2:\d+ .*digets.*\n$/);
    });

    test('when the store cannot be written', () => {
      writeTree(store(), { runs: 'a file where the folder should be' });
      expect(passes()).toMatch(/^s[kl]im: .*\n$/);
    });
  });

  test('a store that fills up in the middle of a flood loses nothing', () => {
    const { out, err } = shell(`ulimit -f 8500; ${name}`, flood);
    expect([out === flood, err]).toEqual([true, expect.stringContaining('EFBIG')]);
    expect(filesIn(store('runs'))).toEqual([]);
  });

  test('a reader that leaves early is no error', () => {
    const line = `seq 3000000 | SKIM_DISABLED=1 ${name} | head -1; echo "\${PIPESTATUS[1]}"`;
    expect(shell(line)).toMatchObject({ out: '1\n0\n', err: '' });
    expect(shell(`seq 9000 | ${name} | true; echo "\${PIPESTATUS[1]}"`)).toMatchObject({ out: '0\n', err: '' });
  });

  test('a failure in the middle of a flood is shown', () => {
    const input = `${flood}FATAL: the ledger is locked\n    at commit (src/ledger.ts:41:7)\n${flood}`;
    const { out } = call([name], input);
    expect(out).toContain('FATAL: the ledger is locked');
    expect(out).toContain('[skim: all 600002 lines in ');
    expect(out.length).toBeLessThan(4000);
    expect(readFileSync(originalIn(out), 'utf8') === input).toBe(true);
  });
});

test('after an interrupt, what has arrived is digested', async () => {
  const { child, ended } = start(['skim']);
  child.stdin.write(flood);
  await vi.waitUntil(() => filesIn(store('runs')).length > 0, 60_000);
  child.kill('SIGINT');
  child.stdin.on('error', () => {});
  expect(await ended).toMatchObject({ signal: 'SIGINT', out: expect.stringContaining('Interrupted by SIGINT\n[skim') });
});

test("a few megabytes still reach the command's own filter whole", () => {
  const items = Array.from({ length: 30_000 }, (_, id) => ({ id, name: `item ${id}`, state: 'ready' }));
  expect(call(['skim'], JSON.stringify({ items }, null, 2)).out).toContain('30000 items');
});

test("originals go to the conversation's folder if it can be written", () => {
  const dir = scratch({ file: '' });
  const folderWith = (originalsDir) => {
    writeSessionNote('one', { modRuns: true, originalsDir });
    return dirname(originalIn(call(['skim'], long, { CLAUDE_CODE_SESSION_ID: 'one' }).out));
  };
  expect(folderWith(join(dir, 'tool-results'))).toBe(join(dir, 'tool-results'));
  expect(folderWith(join(dir, 'file'))).toBe(store('runs'));
});

test('stats count no more as saved than an agent would have been shown', () => {
  call(['skim'], flood);
  const { Pipe } = JSON.parse(call(['skim', 'stats', '--json']).out).tools;
  expect(Pipe.intercepts).toBe(1);
  expect(Pipe.tokensSaved).toBeLessThan(2000 / 2.3);
});
