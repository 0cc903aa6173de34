// The interfaces that start a process, each beside its rival and an empty Node script.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { appendRecord } from '../../../src/store/private-files.ts';
import { scratch, writeTree } from '../../support/scratch.ts';
import { skimBin } from '../../support/skim.ts';
import { log, policy, source, transcript } from './inputs.mjs';
import { race } from './timing.mjs';

const modules = join(import.meta.dirname, '..', 'node_modules');
const node = (...args) => [process.execPath, ...args];
const skim = (...args) => node(skimBin, ...args);
const tokenjuice = (...args) => node(join(modules, 'tokenjuice/dist/cli/main.js'), ...args);

function astGrep(...args) {
  const native = readdirSync(join(modules, '@ast-grep')).find((name) => name.startsWith('cli-'));
  return [join(modules, '@ast-grep', native, 'ast-grep'), ...args];
}

const outputs = { '300 B': 300, '30 KB': 29_000, '300 KB': 300_000 };
const each = (sizes, make) =>
  Object.entries(sizes).map(([input, size]) => ({ input, prepare: (home) => make(size, home) }));

function hookPayload(event, home, round, more) {
  const about = { session_id: `s${round}`, cwd: home, transcript_path: join(home, 'one.jsonl'), tool_use_id: 'one' };
  return JSON.stringify({
    ...about,
    hook_event_name: event,
    tool_name: 'Bash',
    tool_input: { command: './build' },
    ...more,
  });
}

/** By interface: its rival's name, and for each input what prepares a HOME and returns the commands to race. */
const interfaces = {
  // skim has a hook before and after a call. tokenjuice has one before, and then wraps the command.
  'command hook': [
    'tokenjuice',
    each(outputs, (bytes, home) => {
      const text = log(bytes);
      writeTree(home, { 'out.txt': text });
      const tool_response = {
        stdout: text.slice(0, 30_000),
        stderr: '',
        ...(bytes > 30_000 && { persistedOutputPath: join(home, 'out.txt') }),
      };
      return {
        skim: (round) => [
          { argv: skim('hook'), input: hookPayload('PreToolUse', home, round) },
          { argv: skim('hook'), input: hookPayload('PostToolUse', home, round, { tool_response }) },
        ],
        rival: () => [
          { argv: tokenjuice('claude-code-pre-tool-use'), input: hookPayload('PreToolUse', home, 0) },
          { argv: tokenjuice('wrap', '--', 'sh', '-c', 'cat out.txt') },
        ],
        floor: () => [{ argv: node('empty.cjs') }, { argv: node('empty.cjs') }],
      };
    }),
  ],
  'pipe, skim': [
    'tokenjuice',
    each(outputs, (bytes) => {
      const input = log(bytes);
      return { skim: () => [{ argv: skim(), input }], rival: () => [{ argv: tokenjuice('reduce'), input }] };
    }),
  ],
  'pipe, slim': [
    'tokenjuice',
    each(outputs, (bytes) => {
      const input = log(bytes);
      return {
        skim: () => [{ argv: node(join(skimBin, '..', 'slim')), input }],
        rival: () => [{ argv: tokenjuice('reduce'), input }],
      };
    }),
  ],
  run: [
    'tokenjuice',
    each(outputs, (bytes, home) => {
      writeTree(home, { 'out.txt': log(bytes), 'build.sh': 'cat out.txt' });
      return {
        skim: () => [{ argv: skim('run', '--', 'sh', 'build.sh') }],
        rival: () => [{ argv: tokenjuice('wrap', '--', 'sh', 'build.sh') }],
      };
    }),
  ],
  'map, not cached': [
    'ast-grep',
    each({ '200 lines': 200, '2,000 lines': 2000, '20,000 lines': 20_000 }, (lines, home) => {
      writeTree(home, { 'store.ts': source(lines) });
      return {
        skim() {
          rmSync(join(home, '.claude'), { recursive: true, force: true });
          return [{ argv: skim('map', 'store.ts') }];
        },
        rival: () => [{ argv: astGrep('outline', 'store.ts') }],
      };
    }),
  ],
  'policy test': [
    undefined,
    each({ '1 test': 1, '20 tests': 20, '200 tests': 200 }, (rules, home) => {
      writeTree(home, { '.skim/policy.yaml': policy(rules) });
      return { skim: () => [{ argv: skim('policy', 'test') }] };
    }),
  ],
  stats: [
    undefined,
    each({ '100 records': 100, '10,000 records': 10_000, '100,000 records': 100_000 }, (records, home) => {
      const at = new Date().toISOString();
      for (let n = 0; n < records; n++) {
        const [rule, action, before, after] =
          n % 8 ? ['small-result', 'allow', 400, 400] : ['long-output', 'digest', 12_000, 900];
        const about = {
          version: 1,
          at,
          session: `s${Math.floor(n / 100)}`,
          call: `c${n}`,
          route: 'mod',
          phase: 'result',
          tool: 'Bash',
        };
        appendRecord(join(home, '.claude/skim/ledger', `${at.slice(0, 10)}.jsonl`), {
          ...about,
          rule,
          action,
          before,
          after,
          model: 'claude-opus-4-6',
          contextTokens: 20_000 + (n % 100) * 1000,
          ms: 1,
        });
      }
      return { skim: () => [{ argv: skim('stats') }] };
    }),
  ],
  replay: [
    undefined,
    each({ '1 conversation': 1, '10 conversations': 10, '100 conversations': 100 }, (count, home) => {
      for (let n = 1; n <= count; n++) writeTree(home, { [`past/${n}.jsonl`]: transcript(60, n) });
      return { skim: () => [{ argv: skim('replay', 'past') }] };
    }),
  ],
};

export function* commandRows(rounds, isWanted) {
  for (const [name, [rivalName, inputs]] of Object.entries(interfaces)) {
    for (const { input, prepare } of isWanted(name) ? inputs : []) {
      const home = scratch({ 'empty.cjs': '' });
      const env = { PATH: process.env.PATH, HOME: home, SHELL: '/bin/sh', TOKENJUICE_STATS: 'off' };
      const racers = { floor: () => [{ argv: node('empty.cjs') }], ...prepare(home) };
      yield { name, input, rivalName, ...race(racers, rounds, { cwd: home, env }) };
    }
  }
}
