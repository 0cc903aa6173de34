import { describe, expect, test } from 'vitest';
import { Recording, replayed } from './recording.ts';

/** Retires any old result at any moment that the replay offers, or only at one with an expired cache. */
const always = '[{ id: aged-not-now, disabled: true }, { id: raw, action: allow }]';
const onceExpired = `[{ id: aged-not-now, phase: aged, when: { '!': { var: batch.cacheExpired } }, action: allow }, { id: raw, action: allow }]`;

const output = `${'step of the build, which took a while\n'.repeat(740)}wrote ledger_v2.bin\ndone`;
const usage = (read, written) => ({ usage: { cache_read_input_tokens: read, cache_creation_input_tokens: written } });

/** A build and six more turns; then, after `minutes`, a prompt. */
function answered(minutes, about = {}, prompt = 'go on') {
  const at = (ms) => ({ timestamp: new Date(ms).toISOString() });
  const recording = new Recording({ ...about, ...at(0) }).prompt('go').bash('./build', output).turns(6);
  Object.assign(recording.about, at(minutes * 60_000));
  return recording.prompt(prompt);
}

describe('a replayed retirement', () => {
  // A million tokens cost $0.50 to read and $6.25 to write. 50,000 of the first prompt's 51,000 are tools and system.
  test('saves a read on each later turn, less the rewrite of what was cached', async () => {
    const recording = answered(1).turn(undefined, usage(80_000, 1000)).turns(9);
    const { changes, saved, cacheRewrites, tokensSaved } = await replayed(recording, always);
    expect(changes).toMatchObject([{ rule: 'aged-command', from: 7 }]);
    expect(tokensSaved).toBeGreaterThan(9900);
    expect(cacheRewrites).toBeCloseTo(((30_000 - tokensSaved) * 5.75) / 1e6, 4);
    expect(saved).toBeCloseTo((tokensSaved * 10 * 0.5) / 1e6 - cacheRewrites, 6);
  });

  test('saves the write too, and is charged no rewrite, when the cache had expired', async () => {
    const recording = answered(6).turn(undefined, usage(0, 52_000)).turns(9);
    const { saved, cacheRewrites, tokensSaved } = await replayed(recording, onceExpired);
    expect(cacheRewrites).toBe(0);
    expect(saved).toBeCloseTo((tokensSaved * (6.25 + 9 * 0.5)) / 1e6, 6);
    expect(saved).toBeGreaterThan(0.1);
  });

  test('is charged the rewrite if the cache was still warm after all', async () => {
    const { cacheRewrites } = await replayed(answered(6).turn(undefined, usage(80_000, 1000)), onceExpired);
    expect(cacheRewrites).toBeGreaterThan(0.1);
  });

  test('is charged a trip when a later call uses what only that result said', async () => {
    const trips = async (command) => (await replayed(answered(1).turn().bash(command, 'ok'), always)).trips;
    expect([await trips('ls ledger_v2'), await trips('ls other_v2')]).toEqual([1, 0]);
  });

  test.each([
    ['under the default policies', answered(90), '[{ id: raw, action: allow }]'],
    ['while the cache is warm, if the rules say so', answered(4), onceExpired],
    ['for a prompt that nobody typed', answered(90, {}, '<task-notification>done</task-notification>'), onceExpired],
    ['for a prompt that was queued', answered(0), always],
    ['in a subagent', answered(90, { isSidechain: true, agentId: 'a' }), always],
    ['within a turn', answered(0).bash('true', '').prompt('also this'), always],
  ])('does not happen %s', async (_, recording, rules) => {
    expect((await replayed(recording.turns(5), rules)).changes).toEqual([]);
  });
});
