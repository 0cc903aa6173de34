import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answer } from '../../../src/host/hooks/hook.ts';
import { startDirOf } from '../../../src/host/hooks/payload.ts';
import { latestOf } from '../../../src/host/hooks/transcript.ts';
import { scratch } from '../../support/scratch.ts';
import { flood, inSkimHome, repo, skim } from '../../support/skim.ts';
import { bigSource } from '../support/project.ts';

const payload = (more = {}) => ({
  hook_event_name: 'PostToolUse',
  session_id: 'one',
  cwd: process.env.HOME,
  transcript_path: join(process.env.HOME, 'one.jsonl'),
  tool_name: 'Bash',
  tool_input: { command: './build' },
  tool_response: { stdout: flood(), stderr: '', interrupted: false },
  ...more,
});

function hook(given, env = {}) {
  const { status, stdout } = skim(['hook'], { input: typeof given === 'string' ? given : JSON.stringify(given), env });
  expect(status).toBe(0);
  return JSON.parse(stdout || '{}');
}

const readOf = (filePath, content = bigSource()) => ({
  tool_name: 'Read',
  tool_input: { file_path: filePath },
  tool_response: { type: 'text', file: { filePath, content, startLine: 1, numLines: 840, totalLines: 840 } },
});

test.each(['', 'null', '[]', '{"hook_event_name":', '\0\xff', '{}'])('the input %j changes nothing', (input) => {
  expect(hook(input)).toEqual({});
});

test('a payload with a BOM is read', () => {
  expect(hook(`\uFEFF${JSON.stringify(payload())}`).hookSpecificOutput.updatedToolOutput.stdout).toContain('[skim: ');
});

test('a payload with any field that it needs spoilt changes nothing', async () => {
  const notText = fc.jsonValue({ maxDepth: 2 }).filter((value) => typeof value !== 'string');
  const shared = ['hook_event_name', 'session_id', 'cwd', 'tool_name', 'tool_response'];
  const cases = [
    [payload(), [...shared, 'transcript_path', 'tool_response.stdout']],
    [
      payload(readOf('/a/b.ts')),
      [...shared, 'tool_response.file', 'tool_response.file.content', 'tool_input.file_path'],
    ],
  ];
  for (const [whole, fields] of cases) {
    const ask = (given) => answer(JSON.stringify(given));
    const spoil = async (field, value) => {
      const spoilt = structuredClone({ ...whole, session_id: crypto.randomUUID() });
      const keys = field.split('.');
      keys.slice(0, -1).reduce((object, key) => object[key], spoilt)[keys.at(-1)] = value;
      expect((await ask(spoilt)).hookSpecificOutput).toBeUndefined();
    };
    expect((await ask({ ...whole, session_id: crypto.randomUUID() })).hookSpecificOutput).toBeDefined();
    await fc.assert(fc.asyncProperty(fc.constantFrom(...fields), notText, spoil), { seed: 5, numRuns: 150 });
  }
});

test('no input or record of any shape is refused or replaced, under intercept either', async () => {
  inSkimHome({ 'config.json': '{ "presets": ["intercept"] }' });
  const names = 'command file_path path pattern output_mode edits stdout file type content filenames mode'.split(' ');
  const record = fc.dictionary(fc.constantFrom(...names), fc.jsonValue({ maxDepth: 2 }));
  const fields = fc.record({
    hook_event_name: fc.constantFrom('PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'Stop'),
    tool_name: fc.constantFrom('Bash', 'Read', 'Grep', 'Glob', 'Edit', 'Write', 'mcp__a__b', 'constructor'),
    tool_input: fc.oneof(record, fc.jsonValue()),
    tool_response: fc.oneof(record, fc.jsonValue()),
    error: fc.jsonValue(),
  });
  const holds = async (given) => (await answer(JSON.stringify(payload(given)))).hookSpecificOutput === undefined;
  await fc.assert(fc.asyncProperty(fields, holds), { seed: 5, numRuns: 500 });
});

test.each([{ interrupted: true }, { isImage: true }, { backgroundTaskId: 'b1' }])('a record with %j passes', (more) => {
  expect(hook(payload({ tool_response: { stdout: flood(), stderr: '', ...more } }))).toEqual({});
});

test("an MCP tool's text is replaced by a rule that names it, and its images are not", () => {
  inSkimHome({ 'policies/a.yaml': 'version: 1\nrules: [{ id: logs, tool: mcp__ci__*, action: digest }]\n' });
  const [call, text] = [
    { tool_name: 'mcp__ci__log', tool_input: {} },
    { type: 'text', text: flood() },
  ];
  expect(hook(payload({ ...call, tool_response: [text, { type: 'image' }] }))).toEqual({});
  expect(hook(payload({ ...call, tool_response: [text] })).hookSpecificOutput.updatedToolOutput).toEqual([
    { type: 'text', text: expect.stringContaining('[skim: all 600 lines') },
  ]);
});

test('the user is told of a fault once a conversation', () => {
  inSkimHome({ 'policies/a.yaml': 'version: 1\nrules: [{ id: a, action: digets }]\n' });
  expect(hook(payload())).toEqual({ systemMessage: expect.stringContaining('unknown action "digets"') });
  expect(hook(payload())).toEqual({});
  expect(hook(payload({ session_id: 'two' })).systemMessage).toContain('digets');
});

test("also when the fault is that skim's folder cannot be written", () => {
  const env = { SKIM_HOME: join(scratch({ file: '' }), 'file', 'skim') };
  expect(hook(payload(), env)).toEqual({ systemMessage: expect.stringContaining('skim left a result unchanged') });
  expect(hook(payload(), env)).toEqual({});
});

test('hooks leave a conversation to its own mod only', () => {
  hook(payload({ hook_event_name: 'SessionStart' }), { SKIM_MOD_SESSION: 'one' });
  expect(hook(payload())).toEqual({});
  hook(payload({ hook_event_name: 'SessionStart' }), { SKIM_MOD_SESSION: 'outer' });
  expect(hook(payload()).hookSpecificOutput).toBeDefined();
});

const row = (type, content, more = {}) => JSON.stringify({ type, message: { role: type, content, ...more } });

test('the latest prompt is found behind long results, notes of the host and a torn line', () => {
  const rows = [
    row('user', 'an old prompt'),
    row('user', [{ type: 'image' }, { type: 'text', text: 'fix invoice7' }]),
    row('assistant', [], { model: 'claude-opus-5', usage: { input_tokens: 5, cache_read_input_tokens: 70 } }),
    row('user', [{ type: 'tool_result', content: flood(20_000) }]),
    JSON.stringify({ type: 'user', isMeta: true, message: { role: 'user', content: 'a reminder' } }),
    row('user', '<task-notification>done'),
    row('user', 'torn').slice(0, -3),
  ];
  const path = join(scratch({ t: rows.join('\r\n') }), 't');
  expect(latestOf(path)).toEqual({ prompt: 'fix invoice7', model: 'claude-opus-5', contextTokens: 75 });
  expect(latestOf(`${path}.absent`)).toEqual({});
});

test('the prompt shapes a map, and is not stored', () => {
  const cwd = repo({ 'a.ts': bigSource(), 't.jsonl': row('user', 'hunter2 says invoice7 is wrong') });
  const { hookSpecificOutput } = hook(
    payload({ ...readOf(join(cwd, 'a.ts')), cwd, transcript_path: join(cwd, 't.jsonl') }),
  );
  expect(hookSpecificOutput.updatedToolOutput.file.content).toContain('amount + 7;');
  const stored = readdirSync(process.env.HOME, { recursive: true, withFileTypes: true }).filter((file) =>
    file.isFile(),
  );
  expect(stored.length).toBeGreaterThan(1);
  for (const { parentPath, name } of stored)
    expect(readFileSync(join(parentPath, name), 'utf8')).not.toContain('hunter2');
});

test.each([
  ['cd api/src && cat a.ts', '/app/api/src', '/app'],
  ['cd /app/api && make', '/app/api', '/app/api'],
  ['(cd api && make)', '/app', '/app'],
])('`%s` that ended in %s started in %s', (command, end, start) => {
  expect(startDirOf({ tool: 'Bash', input: { command } }, end)).toBe(start);
});
