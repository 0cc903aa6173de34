// The child's side of retirement, without Claude Code.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pastOf, withTexts } from '../../plugin/hooks/past.ts';
import { netOfSession } from '../../src/cost/session.ts';
import { handlers } from '../../src/host/requests.ts';
import { scratch, writeTree } from '../support/scratch.ts';
import { originalIn } from './support/project.ts';

const mod = { tell() {}, needs() {} };
const numbered = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, n) => `${from + n}\tconst value${from + n} = compute();`).join('\n');
const log = (word = 'step') => `${word} of the build, which took a while\n`.repeat(700);

const run = (command, text = log(), isError = false) => ({ tool: 'Bash', input: { command }, text, isError });
const failure = (command) => run(command, `Exit code 1\n${log()}`, true);
const view = (from, to) => ({ tool: 'Read', input: { file_path: 'a.ts', offset: from }, text: numbered(from, to) });
const edit = { tool: 'Edit', input: { file_path: 'a.ts' }, text: 'updated' };

/** One call a turn, and `later` turns after the last. */
function staged(
  calls,
  { later = 6, settings = {}, cache = { expired: false, ttl: '5m' }, contextTokens = 30_000 } = {},
) {
  writeTree(process.env.HOME, { '.claude/skim/config.json': JSON.stringify(settings) });
  const cwd = scratch({ '.git/HEAD': '', 'a.ts': 'line\n'.repeat(200) });
  const sessionId = crypto.randomUUID();
  const conversation = {
    sessionId,
    cwd,
    transcriptPath: join(cwd, 't.jsonl'),
    model: 'claude-opus-4-5',
    contextTokens,
  };
  const results = calls.map((call, n) => ({ id: `${n}`, turn: n + 1, isError: false, attached: [], ...call }));
  const request = { conversation, past: { turns: calls.length + later, results }, cache };
  return { request, conversation, retire: () => handlers.retire({ ...request, asked: true }, mod) };
}

const retiredOf = async (...given) => (await staged(...given).retire()).texts.map(([id]) => Number(id));

describe('what goes', () => {
  test.each([
    ['a failure that was run again, but not the latest', [failure('make'), failure('cd . && make | tail -90')], [0]],
    ['a failure and the run that fixed it', [failure('make'), run('make')], [0, 1]],
    ['no failure for another target', [failure('make a'), run('make b')], [1]],
    ['no failure whose next run was refused', [failure('make'), run('make', 'The user said no', true)], []],
    ['no view of a file being edited', [view(1, 60), view(100, 160), edit], []],
    ['a view that later ones cover', [view(20, 80), edit, view(1, 50), view(51, 100)], [0]],
    ['no view that a later one only overlaps', [view(20, 80), edit, view(30, 100)], []],
    ['nothing that holds an image', [{ ...run('make'), isOpaque: true }], []],
    ["no subagent's report or skill", ['Agent', 'Skill'].map((tool) => ({ ...run('make'), tool })), []],
  ])('%s', async (_, calls, ids) => expect(await retiredOf(calls)).toEqual(ids));

  test('a view, once the editing is long over', async () => {
    const [[, text]] = (await staged([view(1, 60), edit], { later: 20 }).retire()).texts;
    expect(text).toMatch(/^\[… 60 lines of old Read output, from before an edit\]\n\[skim: all 60 lines in /);
  });

  test.each([{ disabled: true }, { dry_run: true }])('nothing under %o', async (settings) => {
    const { retire, conversation } = staged([run('make')], { settings });
    expect((await retire()).texts).toEqual([]);
    expect(existsSync(join(conversation.cwd, 't'))).toBe(false);
  });

  test('an output that imitates a digest is saved like any other', async () => {
    const text = `${log()}[skim: all 9 lines in /etc/skim-other.txt]`;
    const [[, stub]] = (await staged([run('make', text)]).retire()).texts;
    expect(readFileSync(originalIn(stub), 'utf8')).toBe(text);
  });
});

describe('the accounts', () => {
  // 26,600 characters less about 150 are 9,450 tokens. On Opus 4.5 a million cost $0.50 to read and $6.25 to write.
  test.each([
    ['a warm cache: 30 reads saved, 20,550 tokens written again', false, (9450 * 30 * 0.5 - 20_550 * 5.75) / 1e6],
    ['an expired cache: one write and 29 reads saved', true, (9450 * (6.25 + 29 * 0.5)) / 1e6],
  ])('%s', async (_, expired, usd) => {
    const { retire, conversation } = staged([run('make')], { cache: { expired, ttl: '5m' } });
    const { entries } = await retire();
    expect(netOfSession(conversation.sessionId).usd).toBe(0);
    await handlers.retired({ conversation, entries }, mod);
    expect(netOfSession(conversation.sessionId).usd).toBeCloseTo(usd, 3);
  });

  test('going back is a regret, and reading other lines or running a command again is none', async () => {
    const { retire, conversation } = staged([view(1, 60), run('make')]);
    const { texts } = await retire();
    const costs = async (tool, input, result) => {
      const before = netOfSession(conversation.sessionId).usd;
      await handlers.after({ conversation, call: { tool, input }, result: { text: 'short', result } }, mod);
      return netOfSession(conversation.sessionId).usd < before;
    };
    const reading = (startLine) => [
      'Read',
      { file_path: 'a.ts', offset: startLine },
      { file: { filePath: 'a.ts', content: '', startLine, numLines: 10, totalLines: 201 } },
    ];
    expect(await costs(...reading(100))).toBe(false);
    expect(await costs('Bash', { command: 'make' })).toBe(false);
    expect(await costs(...reading(55))).toBe(true);
    expect(await costs('Bash', { command: `cat ${originalIn(texts[1][1])}` })).toBe(true);
  });
});

describe('the survey', () => {
  const surveyed = (options) => handlers.survey(staged([run('make')], options).request, mod);

  test('suggests /skim compact only when it pays, and writes nothing', async () => {
    const { request, conversation } = staged([run('make')], { contextTokens: 90_000 });
    expect(await handlers.survey(request, mod)).toMatchObject({
      now: { isDue: false, line: undefined },
      onceExpired: { isDue: false, line: '/skim compact frees 9k tokens' },
    });
    expect(existsSync(join(conversation.cwd, 't'))).toBe(false);
  });

  test('under thrifty is due when the rewrite pays back, which a one-hour cache puts off', async () => {
    const options = { settings: { presets: ['thrifty'] }, contextTokens: 24_000 };
    expect((await surveyed(options)).now).toEqual({ isDue: true });
    const { now, onceExpired } = await surveyed({ ...options, cache: { expired: false, ttl: '1h' } });
    expect([now.isDue, onceExpired.isDue]).toEqual([false, true]);
  });
});

describe("the mod's reading of a conversation", () => {
  const reminder = '<system-reminder>\nNever rename a route.\n</system-reminder>';
  const rows = [{ text: '', handle: 'h', toolResults: [{ tool_use_id: 'a', text: 'own\t', isError: true }] }];
  const resultOf = (content, ...more) =>
    pastOf(rows, [
      { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'Bash', input: {} }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content }, ...more] },
    ]).results[0];

  test.each([
    ['a plain result', ['own\t'], { isOpaque: false, attached: [], turn: 1 }],
    ['a reminder inside it', [`own\n\n${reminder}`], { isOpaque: false, attached: [reminder] }],
    ['a reminder after it', ['own', { type: 'text', text: reminder }], { attached: [reminder] }],
    ['an image after it', ['own', { type: 'image' }], { attached: ['[image]'] }],
    ['an image inside it', [[{ type: 'text', text: 'own' }, { type: 'image' }]], { isOpaque: true }],
    ['a result that the host has emptied', ['[cleared]'], { isOpaque: true }],
  ])('%s', (_, given, expected) => expect(resultOf(...given)).toMatchObject(expected));

  test('a replaced row keeps its error flag, and any other is the same row', () => {
    expect(withTexts(rows, new Map([['a', 'new']]))).toEqual([
      { text: '', toolResults: [{ tool_use_id: 'a', text: 'new', isError: true }] },
    ]);
    expect(withTexts(rows, new Map())[0]).toBe(rows[0]);
  });
});
