// Runs a policy's test through the pipeline, in a world that holds only what the test states.
import { dirname, resolve } from 'node:path';
import type { Call, Phase, Result } from '../facts/call.ts';
import { type Facts, splitFact } from '../facts/catalog.ts';
import { countLines, countNewlines } from '../facts/text.ts';
import type { PolicyTest, TestCall, TestExpectation } from '../generated/policy.ts';
import { outputOf } from '../policy/sample.ts';
import type { Policies } from '../policy/types.ts';
import { handle } from './handle.ts';
import type { Outcome } from './outcome.ts';
import type { World } from './world.ts';
import { dryWorld } from './worlds.ts';

export interface Mismatch {
  what: string;
  expected: string;
  actual: string;
}

function withFacts(facts: Facts, given: Record<string, unknown>): Facts {
  const amended = { ...facts };
  for (const [name, value] of Object.entries(given)) {
    const [fact, [key]] = splitFact(name)!;
    const before = amended[fact];
    amended[fact] = () => (key ? { ...Object(before()), [key]: value } : value);
  }
  return amended;
}

/** The call that a test describes, in the `result` phase unless it says otherwise, and the world to decide it in. */
export function stage(given: TestCall, text: string, policies: Policies): { call: Call; world: World } {
  const { command, path, prompt, exitCode = 0, tool = path ? 'Read' : 'Bash', phase = 'result' } = given;
  const input = { command, [/^(Grep|Glob)$/.test(tool) ? 'path' : 'file_path']: path, ...given.input };
  const result: Result = {
    text,
    shownChars: text.length,
    failed: exitCode !== 0,
    exitCode: tool === 'Bash' ? exitCode : undefined,
  };
  if (tool === 'Read') result.read = { range: [1, countLines(text)], totalLines: countNewlines(text) + 1, whole: true };
  const world = dryWorld('test', policies, {
    env: given.env ?? {},
    readFile: (file) => (path && file === resolve(policies.root, path) ? text : undefined),
    preview: async () => result,
    amendFacts: (facts) => withFacts(facts, given.facts ?? {}),
  });
  const call = { phase, tool, input, cwd: policies.root, prompt, agentId: given.subagent ? 'subagent' : undefined };
  return { call: phase === 'call' ? call : { ...call, result }, world };
}

/** With no phase given, a call goes through both, as it does in Claude Code. Returns the one that decided. */
export async function play(call: Call, world: World, phase?: Phase): Promise<{ call: Call; outcome: Outcome }> {
  const before: Call = { ...call, phase: 'call', result: undefined };
  const outcome = phase ? undefined : await handle(before, world);
  return outcome?.text ? { call: before, outcome } : { call, outcome: await handle(call, world) };
}

/** A sample and its test may have been saved on different systems. */
const plain = (text: string): string => text.replaceAll('\r\n', '\n').normalize();

function* mismatchesOf(expect: TestExpectation, outcome: Outcome, seen: string): Generator<Mismatch> {
  const { rule = null, action, why } = outcome;
  if (expect.rule !== undefined && expect.rule !== rule) {
    yield { what: 'rule', expected: expect.rule ?? 'none', actual: rule ?? 'none' };
  }
  if (expect.action && expect.action !== action) {
    yield { what: 'action', expected: expect.action, actual: `${action} (${[rule, why].filter(Boolean).join(': ')})` };
  }
  const shown = plain(seen);
  const shows = (text: string) => shown.includes(plain(text));
  for (const text of expect.keeps ?? []) {
    if (!shows(text)) yield { what: 'keeps', expected: JSON.stringify(text), actual: 'it is missing' };
  }
  for (const text of expect.drops ?? []) {
    if (shows(text)) yield { what: 'drops', expected: `no ${JSON.stringify(text)}`, actual: 'it is there' };
  }
  if (seen.length > (expect.maxChars ?? Infinity)) {
    yield { what: 'maxChars', expected: `at most ${expect.maxChars}`, actual: String(seen.length) };
  }
}

/** What differs from the test's expectations, and what the agent would see. Throws if the test cannot be run. */
export async function runTest(
  test: PolicyTest,
  file: string,
  loaded: Policies,
): Promise<{ mismatches: Mismatch[]; seen: string }> {
  const policies = { ...loaded, settings: { ...loaded.settings, ...test.settings } };
  const { call, world } = stage(test.call, outputOf(test.call, dirname(file)), policies);
  const faults: string[] = [];
  world.report = (message) => faults.push(message);
  const { outcome } = await play(call, world, test.call.phase);
  if (faults[0]) throw new Error(faults[0]);
  const seen = outcome.text ?? call.result?.text ?? '';
  return { mismatches: [...mismatchesOf(test.expect, outcome, seen)], seen };
}
