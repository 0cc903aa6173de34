// What the pipeline records, and what it does about regrets.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { pays } from '../../src/cost/pays.ts';
import { listPrices } from '../../src/cost/prices.ts';
import { handle } from '../../src/pipeline/handle.ts';
import { liveWorld } from '../../src/pipeline/worlds.ts';
import { loadPolicies } from '../../src/policy/load/load.ts';
import { homePath } from '../../src/store/home.ts';
import { ledgerFiles, recordsIn } from '../../src/store/ledger.ts';
import { source } from '../replay/recording.ts';
import { scratch } from '../support/scratch.ts';

const flood = Array.from({ length: 700 }, (_, n) => `step ${n} of the build went well`).join('\n');
const ledgerText = () =>
  ledgerFiles()
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
const ledger = () => recordsIn(ledgerText());

async function conversation(settings = {}) {
  const cwd = scratch({ 'rates.py': source });
  const loaded = await loadPolicies(cwd);
  const world = liveWorld('mod', { ...loaded, settings: { ...loaded.settings, ...settings } });
  const call = (tool, input, text, more) =>
    handle(
      { phase: 'result', tool, input, cwd, result: { text, shownChars: text.length, failed: false, ...more } },
      world,
    );
  const read = (input, text, range) =>
    call('Read', { file_path: 'rates.py', ...input }, text, {
      read: { range, totalLines: 960, whole: text === source },
    });
  return { bash: (command, text = flood) => call('Bash', { command }, text), read };
}

test('a record has sizes, and nothing of the arguments or the output', async () => {
  const { text } = await (await conversation()).bash('./build --token hunter2');
  expect(ledger()).toMatchObject([{ version: 1, action: 'digest', before: flood.length, after: text.length }]);
  expect(ledgerText()).not.toMatch(/hunter2|build/);
});

test('records of many processes at once are all whole', async () => {
  const bin = fileURLToPath(new URL('../../plugin/bin/skim', import.meta.url));
  const run = () =>
    promisify(execFile)(process.execPath, [bin, 'run', '--', process.execPath, '-p', "'step\\n'.repeat(4000)"]);
  await Promise.all(Array.from({ length: 6 }, run));
  expect(ledger()).toHaveLength(6);
});

describe('a trip back is charged to the rule whose digest caused it', () => {
  test('a range of a mapped file', async () => {
    const { read } = await conversation();
    await read({}, source, [1, 960]);
    await read({ offset: 9, limit: 1 }, 'one line', [9, 9]);
    expect(ledger()[1]).toMatchObject({ regret: 'big-file', after: 8 });
  });

  test('a range of it that sed prints, the first time', async () => {
    const { bash, read } = await conversation();
    await read({}, source, [1, 960]);
    for (const _ of [1, 2]) await bash('sed -n 2p rates.py', source.split('\n')[1]);
    expect(ledger().map(({ regret }) => regret)).toEqual([undefined, 'big-file', undefined]);
  });

  test('a search of the original', async () => {
    const { bash } = await conversation();
    const { original, rule } = await bash('./build');
    await bash(`grep 'step 7 ' ${original}`, 'step 7');
    expect(ledger()[1]).toMatchObject({ regret: rule, after: 6 });
  });

  test('a repeat, but not one after other work', async () => {
    const { bash } = await conversation();
    for (const command of ['./build', './build', './test', 'make fix', './test']) await bash(command);
    expect(ledger().map(({ regret }) => regret !== undefined)).toEqual([false, true, false, false, false]);
  });
});

describe('a rule with three regrets', () => {
  async function afterRegrets(cameBack) {
    const { bash } = await conversation({ regret_limit: 3 });
    for (const n of [1, 2, 3]) await bash(`cat ${(await bash(`./build ${n}`)).original}`, cameBack);
    return bash('./build 4');
  }

  test('backs off if they cost more than it saved', async () =>
    expect((await afterRegrets(flood)).why).toBe('backed-off'));

  test('goes on if it is still ahead', async () => expect((await afterRegrets('step 7')).action).toBe('digest'));
});

test('a dry run records the digest, and changes and saves nothing', async () => {
  const { bash } = await conversation({ dry_run: true });
  const outcomes = [await bash('./build'), await bash('./build')];
  expect(outcomes.map(({ text }) => text)).toEqual([undefined, undefined]);
  expect(ledger()).toMatchObject([1, 2].map(() => ({ action: 'digest', dryRun: true })));
  expect(ledger()[1].regret).toBeUndefined();
  expect(existsSync(homePath('runs'))).toBe(false);
});

test.each(['claude-opus-4-5', 'claude-haiku-4-5', 'fable', 'opus', 'sonnet', 'haiku', undefined])(
  'by default a map of 20 KB in 600 lines pays early in a conversation with %s',
  async (model) => {
    const { settings } = await loadPolicies(scratch());
    expect(pays(20_000 + 600 * 4, { model, contextTokens: 40_000 }, listPrices, settings.min_trips)).toBe(true);
  },
);

test('whether a digest pays depends on the size, the context, the price and the agent', () => {
  const smallest = (call) =>
    Array.from({ length: 2000 }, (_, n) => n * 100).find((chars) => pays(chars, call, listPrices, 1));
  const call = { model: 'claude-opus-5', contextTokens: 50_000 };
  expect(smallest(call)).toBeLessThan(20_000);
  expect(smallest({ ...call, contextTokens: 500_000 })).toBeGreaterThan(smallest(call));
  // Its cache reads are cheap, and a turn is mostly cache reads.
  expect(smallest({ ...call, model: 'claude-fable-5-1' })).toBeLessThan(smallest(call));
  expect(smallest({ ...call, agentId: 'a' })).not.toBe(smallest(call));
});
