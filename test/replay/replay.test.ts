import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { homePath } from '../../src/store/home.ts';
import { Recording, replayed, source } from './recording.ts';

const turnCost = 0.03375;
const flood = Array.from({ length: 700 }, (_, n) => `step ${n} of the build went well`).join('\n');
const flooded = (about) => new Recording(about).bash('./build', flood);
const tokensOf = ({ before, after }) => Math.round(before / 2.8) - Math.round(after / 2.8);

test('a saving is one write and a read on each later turn, as a share of the whole bill', async () => {
  const report = await replayed(flooded().turns(9));
  const saved = (tokensOf(report.changes[0]) * (6.25 + 8 * 0.5)) / 1e6;
  expect(report.changes).toMatchObject([{ before: flood.length, trips: [] }]);
  expect(report.bill).toBeCloseTo(10 * turnCost, 10);
  expect(report.saved).toBeCloseTo(saved, 10);
  expect(report.netShare).toBeCloseTo(saved / (10 * turnCost), 10);
  expect(report.worstCase.net).toBeLessThan(0);
  expect(existsSync(homePath('ledger')) || existsSync(homePath('runs'))).toBe(false);
});

test.each([
  ['a compaction', { subtype: 'compact_boundary' }],
  [
    "the host's clearing of it",
    { subtype: 'microcompact_boundary', microcompactMetadata: { compactedToolIds: ['toolu_0'] } },
  ],
])('the saving ends at %s', async (_, record) => {
  const { saved, changes } = await replayed(
    flooded()
      .turns(2)
      .add({ type: 'system', ...record })
      .turns(7),
  );
  expect(saved).toBeCloseTo((tokensOf(changes[0]) * (6.25 + 0.5)) / 1e6, 10);
});

test('what the host cut is no saving', async () => {
  const stdout = `${flood}\n${flood}`.slice(0, 30_000);
  const shown = `<persisted-output>\nOutput too large (900KB). Full output saved to: /x/o.txt\n\nPreview (first 2KB):\n${stdout.slice(0, 2000)}\n...\n</persisted-output>`;
  const recording = new Recording().call('Bash', { command: './build' }, shown, {
    stdout,
    persistedOutputPath: '/x/o.txt',
  });
  expect((await replayed(recording.turn())).changes).toMatchObject([{ before: shown.length }]);
});

test('a redirect costs a turn and its reason', async () => {
  const rules = '[{ id: no-ls, tool: Bash, command: ls, action: redirect, reason: Not here. }]';
  const report = await replayed(new Recording().bash('ls', 'a').turn(), rules);
  // 51,000 x 0.5 + 120 x 25 + 120 x 6.25
  expect(report.regrets).toBeCloseTo(0.02925, 10);
  expect(report).toMatchObject({ behind: 1, rules: [{ rule: 'no-ls', trips: 1 }] });
  expect(report.saved).toBeLessThan(0);
});

test('a Read is intercepted on its recorded content', async () => {
  const rules = '[{ id: early, phase: call, tool: Read, when: { var: file.lines }, action: digest, steps: [map] }]';
  const { changes } = await replayed(new Recording().read('/repo/rates.py', source).turn(), rules);
  expect(changes).toMatchObject([{ rule: 'early', refused: true }]);
});

test('the commands that no rule helps are named without their arguments', async () => {
  const { unhelped } = await replayed(new Recording().bash('git frob --secret=abc', 'v'.repeat(700)).turn());
  expect(unhelped).toMatchObject([{ command: 'git frob', calls: 1, cost: expect.closeTo(250 * 6.25e-6, 10) }]);
});

describe('the bill', () => {
  const billOf = async (files) => (await replayed(files)).bill;

  test('counts a reply once, however many records it takes', async () => {
    expect(await billOf(new Recording().turn(undefined, { id: 'a' }).turn(undefined, { id: 'a' }))).toBeCloseTo(
      turnCost,
      10,
    );
  });

  test('counts once what a fork repeats', async () => {
    const first = new Recording().turns(3);
    expect(await billOf({ 'a.jsonl': String(first), 'b.jsonl': first.turn() })).toBeCloseTo(4 * turnCost, 10);
  });

  test('estimates the output of a reply that was recorded before it ended', async () => {
    const recording = new Recording().turn([{ type: 'text', text: 'x'.repeat(2800) }], { stop_reason: null });
    expect(await billOf(recording)).toBeCloseTo(turnCost + 900 * 25e-6, 10);
  });

  test('says what it assumes of a model with no price', async () => {
    const { assumptions } = await replayed(new Recording().turn(undefined, { model: 'claude-new' }));
    expect(assumptions).toEqual([expect.stringContaining('claude-new has no price')]);
  });
});

describe('a subagent', () => {
  test("in its own file belongs to its parent's conversation, and pays only for its own turns", async () => {
    const own = flooded({ isSidechain: true, agentId: 'a1' }).turn();
    const report = await replayed({ 'one.jsonl': new Recording().turns(9), 'one/subagents/agent-a1.jsonl': own });
    expect(report).toMatchObject({ conversations: 1, turns: 11 });
    expect(report.saved).toBeCloseTo(tokensOf(report.changes[0]) * 6.25e-6, 10);
  });

  test("copied into its parent's file, with padded line numbers and no records of results", async () => {
    const text = source.split('\n').map((row, index) => `${String(index + 1).padStart(6)}→${row}`);
    const own = new Recording().call(
      'Read',
      { file_path: '/repo/rates.py' },
      `${text.join('\n')}\n\n<system-reminder>x</system-reminder>`,
    );
    const parent = new Recording();
    for (const message of own.records)
      parent.add({ type: 'progress', data: { type: 'agent_progress', agentId: 'a1', message } });
    parent.call('Task', {}, 'found it', {
      agentId: 'a1',
      usage: { cache_read_input_tokens: 51_000, cache_creation_input_tokens: 20_000 },
    });
    const report = await replayed(parent.turn());
    expect(report).toMatchObject({ turns: 4, rules: [{ rule: 'big-file', intercepts: 1 }] });
    expect(report.saved).toBeCloseTo(tokensOf(report.changes[0]) * 6.25e-6, 10);
  });
});

test('paths recorded on Windows are matched from the root', async () => {
  const read = (path) => replayed(new Recording({ cwd: 'D:\\app' }).read(path, source).turn());
  expect((await read('D:\\app\\src\\rates.py')).intercepts).toBe(1);
  expect((await read('D:\\app\\.claude\\rates.py')).intercepts).toBe(0);
});

test('torn and unknown records are skipped and counted; a BOM and CRLF are not', async () => {
  const text = `\uFEFF${String(new Recording().turns(2)).replaceAll('\n', '\r\n')}\n{"type":"novel"}\nnull\n{"type":"assist`;
  expect(await replayed({ 'a.JSONL': text })).toMatchObject({ turns: 2, skipped: { torn: 1, unknown: 2 } });
});

test('no shape of record stops it', async () => {
  const any = fc.jsonValue({ maxDepth: 2 });
  const holding = (names) => fc.oneof(any, fc.record(Object.fromEntries(names.split(' ').map((name) => [name, any]))));
  const block = fc.record({
    type: fc.constantFrom('tool_use', 'tool_result', 'text'),
    id: fc.constant('t'),
    tool_use_id: fc.constant('t'),
    name: fc.constantFrom('Read', 'Bash', 'Edit', 'Write'),
    input: holding('file_path command offset limit edits old_string'),
    content: any,
  });
  const message = fc.oneof(any, fc.record({ content: fc.array(block, { maxLength: 2 }), usage: any, model: any }));
  const toolUseResult = fc.oneof(holding('stdout stderr'), fc.record({ file: holding('content startLine') }));
  const record = fc.record({
    type: fc.constantFrom('assistant', 'user', 'system', 'attachment'),
    message,
    toolUseResult,
    cwd: any,
  });
  const odd = fc.sample(record, { seed: 1, numRuns: 2000 }).map((one) => `${JSON.stringify(one)}\n`);
  const { bill, netShare } = await replayed({ 'a.jsonl': `${flooded()}${odd.join('')}` });
  expect([bill, netShare].every(Number.isFinite)).toBe(true);
});
