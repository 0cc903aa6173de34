import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { netOfSession } from '../../src/cost/session.ts';
import { claudeDir, homePath } from '../../src/store/home.ts';
import { appendToLedger } from '../../src/store/ledger.ts';
import { Recording, source } from '../replay/recording.ts';
import { scratch, writeTree } from '../support/scratch.ts';

const bin = fileURLToPath(new URL('../../plugin/bin/skim', import.meta.url));
const skim = (args, files = {}) =>
  spawnSync(process.execPath, [bin, ...args.split(' ')], { cwd: scratch(files), encoding: 'utf8' });
const json = (args, files) => JSON.parse(skim(`${args} --json`, files).stdout);
const usd = (millionths) => expect.closeTo(millionths / 1e6, 10);

// On Opus 4.5: 10,000 tokens become 1,000. With 10 re-sends, keeping a token costs 6.25 + 10 x 0.5 = 11.25.
const base = { route: 'mod', phase: 'result', model: 'claude-opus-4-5', contextTokens: 40_000, ms: 1 };
const map = { ...base, call: 'a', tool: 'Read', rule: 'big-file', action: 'digest', before: 28_000, after: 2800 };
const trip = {
  ...base,
  tool: 'Read',
  rule: 'ranged-read',
  action: 'allow',
  before: 2800,
  after: 2800,
  regret: 'big-file',
};
const record = (...entries) => entries.forEach((entry) => appendToLedger(entry, 's1'));
const stats = (...entries) => (record(...entries), json('stats --turns 10'));

describe('stats', () => {
  test('is net of regrets and of the worker, on the first read and with re-sends', () => {
    const figures = stats({ ...map, worker: { usd: 0.01, ms: 5, transport: 'api' } }, trip);
    // The trip: 40,000 x 0.5 + 120 x 25, and keeping 1,120 tokens.
    const net = {
      firstRead: usd((9000 - 1120) * 6.25 - 23_000 - 10_000),
      withResends: usd((9000 - 1120) * 11.25 - 23_000 - 10_000),
    };
    expect(figures).toMatchObject({
      net,
      tokensSaved: 9000,
      rules: { 'big-file': { intercepts: 1, regrets: 1, net } },
    });
  });

  test('a trip back saves nothing by being digested', () => {
    expect(stats({ ...map, regret: 'big-file' })).toMatchObject({ tokensSaved: 0, tokensBack: 1000 });
  });

  test('a withdrawn digest saves nothing', () => {
    const figures = stats(map, { ...map, action: 'allow', withdrawn: true, before: 0, after: 0 });
    expect(figures).toMatchObject({ decisions: 1, intercepts: 0, net: { withResends: 0 } });
  });

  test('a dry run is kept apart', () => {
    expect(stats({ ...map, dryRun: true })).toMatchObject({ tokensSaved: 0, dryRun: { tokensSaved: 9000 } });
  });

  test('a redirect costs a turn, and a wrapped flood saves only what the host would have shown', () => {
    const redirect = { ...base, phase: 'call', tool: 'Bash', rule: 'noisy', action: 'redirect', before: 0, after: 280 };
    const run = { ...map, route: 'run', tool: 'Bash', failed: true, before: 5_000_000 };
    expect(stats(redirect, run).tools).toMatchObject({
      'Bash redirects': { net: { withResends: usd(-23_000 - 220 * 11.25) } },
      Run: { tokensSaved: 3571 - 1000 },
    });
  });

  test('prints the verdict, the hit rate, the worker, a chart and what it assumed', () => {
    const worker = { ms: 5, transport: 'cli' };
    record({ ...map, cached: true }, { ...map, cached: false, model: undefined }, { ...map, tool: 'Bash', worker });
    const { stdout } = skim('stats');
    for (const part of [/With re-sends.*ahead/, /50% hit rate/, /0 of 1 call reported/, /█/, /opus-5-6 is assumed/])
      expect(stdout).toMatch(part);
  });

  test('--session-model and prices.json change the price', () => {
    writeTree(homePath(), { 'prices.json': '{"version":1,"models":{"own":{"input":8,"output":1,"cacheRead":1}}}' });
    record({ ...map, before: 23_000, after: 0 });
    expect(json('stats --session-model own --turns 2').net.withResends).toEqual(usd(10_000 * (10 + 2)));
  });

  test('--since leaves out what is older; torn records and later versions are left out too', () => {
    const old = { ...map, version: 1, at: '2020-01-01T12:00:00Z' };
    writeTree(homePath('ledger'), {
      '2020-01-01.jsonl': `${JSON.stringify(old)}\n{"vers\n${JSON.stringify({ ...old, version: 2 })}`,
    });
    record(map);
    expect(['', ' --since 7d', ' --since 2019-12-31'].map((since) => json(`stats${since}`).decisions)).toEqual([
      2, 1, 2,
    ]);
  });

  test('with no ledger', () =>
    expect(skim('stats')).toMatchObject({ status: 0, stdout: expect.stringContaining('Nothing recorded') }));
});

test("one conversation's net follows the ledger as it grows", () => {
  record(map);
  appendToLedger(map, 'another');
  expect(netOfSession('s1')).toEqual({ usd: usd(9000 * (6.25 + 29 * 0.5)), tokens: 9000, intercepts: 1 });
  record(trip);
  expect(netOfSession('s1').tokens).toBe(8000);
  record({ ...map, action: 'allow', withdrawn: true });
  expect(netOfSession('s1').tokens).toBe(-1000);
});

test('explain gives the latest decisions and their reasons', () => {
  record(map, { ...map, action: 'allow', why: 'backed-off' }, trip);
  const { stdout } = skim('explain -n 2');
  expect(stdout).toMatch(/big-file.*has backed off.*\n.*A trip back, charged to big-file/);
  expect(stdout).not.toContain('digest  ');
  expect(skim('explain').stdout).toMatch(/digest +big-file +28,000 → 2,800 +A map/);
});

describe('bench', () => {
  const bench = (more) => json(`bench rates.py --session-model claude-opus-4-5 ${more}`, { 'rates.py': source });

  test('breaks even on the first turn on which the digest is ahead', () => {
    const { breakEvenTurn, cases } = bench('--context 900000');
    const netAt = (turn) => bench(`--context 900000 --turns ${turn - 1}`).cases[1].net;
    expect(netAt(breakEvenTurn)).toBeGreaterThan(0);
    expect(netAt(breakEvenTurn - 1)).toBeLessThan(0);
    expect(cases.at(-1).breakEvenTurn).toBe(null);
  });

  test('a tiny file never does', () => {
    expect(skim('bench a.py', { 'a.py': 'x = 1\n' }).stdout).toMatch(/policies allow[^]*never breaks even/);
  });
});

describe('replay', () => {
  const transcript = String(new Recording().read('/repo/rates.py', source).turns(20));

  test("takes the user's own transcripts by default, and says what it cannot show", () => {
    writeTree(claudeDir(), { 'projects/-repo/one.jsonl': transcript });
    expect(skim('replay').stdout).toMatch(/Net, ahead[^]*Worst case[^]*big-file[^]*cannot show how a model reacts/);
    const { bill, saved, regrets, netShare } = json('replay');
    expect(netShare).toBeCloseTo((saved - regrets) / bill, 10);
  });

  test('tries a policy before it is adopted', () => {
    const files = { 'one.jsonl': transcript, 'try.yaml': 'version: 1\nsettings: { read_max_lines: 5000 }' };
    expect([
      json('replay one.jsonl', files).intercepts,
      json('replay one.jsonl --policy try.yaml', files).intercepts,
    ]).toEqual([1, 0]);
  });
});

test.each([
  ['stats --since soon', /--since: "soon" is no time/],
  ['stats --turns -1', /whole number/],
  ['stats --session-model gpt', /"gpt" has no price/],
  ['bench none.py', /none\.py: not a readable file/],
  ['replay', /no transcripts/],
  ['replay none', /none: no such file/],
  ['replay a.jsonl --preset thrifyt', /unknown preset/],
])('%s is a usage error', (args, message) => {
  expect(skim(args, { 'a.jsonl': '' })).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
