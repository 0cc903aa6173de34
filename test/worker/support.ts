// A file that no parser knows, replies about it, and a pipeline whose worker is scripted.
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countLines } from '../../src/facts/text.ts';
import { handle } from '../../src/pipeline/handle.ts';
import { liveWorld } from '../../src/pipeline/worlds.ts';
import { loadPolicies } from '../../src/policy/load/load.ts';
import { homePath } from '../../src/store/home.ts';
import { scratch, writeTree } from '../support/scratch.ts';

export const haiku = 'claude-haiku-4-5-20251001';

/** Procedure n starts on line 10n + 1, and its body names the next one. */
export const ledgerSource = (count = 60, name = 'POST') =>
  Array.from({ length: count }, (_, n) => [
    `PROC ${name}_${n} USING ACCOUNT`,
    ...Array.from({ length: 7 }, (_, step) => `    MOVE THE BALANCE OF THE ACCOUNT TO REGISTER ${step} OF BATCH ${n}`),
    `    CALL ${name}_${n + 1}`,
    'END',
  ])
    .flat()
    .join('\n') + '\n';

export const mapReply = (more = {}) =>
  JSON.stringify({
    summary: 'Posts balances to the ledger',
    ranges: [
      { start: 1, end: 300, about: 'daily batches' },
      { start: 301, end: 600, about: 'monthly batches' },
    ],
    symbols: [{ name: 'POST_3', line: 31 }],
    ...more,
  });

export const buildLog = (count = 900) =>
  Array.from({ length: count }, (_, n) => `compiled module number ${n + 1} in ${n % 7} ms`);

export const workerRule = (steps = ['worker']) => ({ version: 1, rules: [{ id: 'mine', action: 'digest', steps }] });

/** `answer` is the worker's text, or a function from its request to a transport's answer. */
export async function scripted(answer, { files = {}, settings = {}, policy, world: own } = {}) {
  const cwd = scratch({ '.git/HEAD': '', ...files });
  if (policy) writeTree(homePath('policies'), { 'mine.yaml': JSON.stringify(policy) });
  const loaded = await loadPolicies(cwd);
  const [requests, entries, faults] = [[], [], []];
  const send = async (request) => {
    requests.push(request);
    return typeof answer === 'function'
      ? answer(request)
      : { text: answer, usage: { input_tokens: 10_000, output_tokens: 200 } };
  };
  const world = liveWorld(
    'hook',
    { ...loaded, settings: { ...loaded.settings, ...settings } },
    {
      transport: async () => ({ name: 'api', send }),
      record: (entry) => entries.push(entry),
      report: (message) => faults.push(message),
      ...own,
    },
  );
  const call = (tool, input, text, result, more) =>
    handle(
      {
        phase: 'result',
        tool,
        input,
        cwd,
        result: { text, shownChars: text.length, failed: false, ...result },
        ...more,
      },
      world,
    );
  const read = (name, text = ledgerSource(), more = {}) => {
    const lines = countLines(text);
    return call(
      'Read',
      { file_path: join(cwd, name) },
      text,
      { read: { range: [1, lines], totalLines: lines + 1, whole: true } },
      more,
    );
  };
  const run = (command, text, exitCode = 0) => call('Bash', { command }, text, { exitCode, failed: exitCode !== 0 });
  return { cwd, world, requests, entries, faults, call, read, run };
}

/** A folder with a `claude` that notes how it was called, then runs `script`, in which `args` are its arguments. */
export function fakeClaude(script) {
  const dir = scratch({
    claude: `#!${process.execPath}
const fs = require('node:fs');
const args = process.argv.slice(2);
fs.appendFileSync(__dirname + '/calls', JSON.stringify({ args, env: process.env, pid: process.pid, input: fs.readFileSync(0, 'utf8') }) + '\\n');
${script}`,
  });
  chmodSync(join(dir, 'claude'), 0o755);
  const log = join(dir, 'calls');
  const calls = () =>
    existsSync(log)
      ? readFileSync(log, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
  return { dir, calls };
}

export const prints = (value) => `console.log(${JSON.stringify(JSON.stringify(value))});`;
