// Every figure here is worked out on paper, at $5 input, $0.50 cache read, $6.25 and $10 cache write and $25 output.
import { describe, expect, test } from 'vitest';
import { listPrices, priceOf } from '../../src/cost/prices.ts';
import { billOf, extraTurnCost, lifetimeRate } from '../../src/cost/turns.ts';
import { usageOf } from '../../src/cost/usage.ts';
import { worthOf } from '../../src/replay/stretch.ts';

const model = 'claude-opus-4-5';
const turn = (usage) => ({ at: 0, model, price: priceOf(model, listPrices), usage: { ...usageOf({}), ...usage } });
const millionths = (dollars) => Math.round(dollars * 1e8) / 100;

// A result of 10,000 tokens enters at turn 1, after 20,000 tokens of context.
const warm = [
  turn({ cacheWrite5m: 20_000, output: 100 }),
  turn({ cacheRead: 20_000, cacheWrite5m: 10_000, output: 100 }),
  turn({ cacheRead: 30_000, cacheWrite5m: 1000, output: 100 }),
  turn({ cacheRead: 31_000, cacheWrite5m: 1000, output: 100 }),
];
const rateOver = (turns, stay = { from: 1 }) => millionths(lifetimeRate(turns, stay, 10_000));

test('the bill', () => {
  // 32,000 x 6.25 + 81,000 x 0.5 + 400 x 25
  expect(millionths(billOf(warm))).toBe(250_500);
});

describe('a token of the result', () => {
  test('is written once and read on each later turn', () => expect(rateOver(warm)).toBe(6.25 + 0.5 + 0.5));

  test('costs more in the one-hour cache', () => {
    expect(rateOver(warm.with(1, turn({ cacheRead: 20_000, cacheWrite1h: 10_000 })))).toBe(10 + 0.5 + 0.5);
  });

  test('is written again when the cache has expired', () => {
    expect(rateOver(warm.with(2, turn({ cacheRead: 15_000, cacheWrite5m: 16_000 })))).toBe(6.25 + 6.25 + 0.5);
  });

  test('is plain input on every turn where there is no cache', () => {
    expect(rateOver([20_000, 30_000, 31_000].map((input) => turn({ input })))).toBe(5 + 5);
  });

  test('costs nothing once the host has cleared it', () =>
    expect(rateOver(warm, { from: 1, until: 3 })).toBe(6.25 + 0.5));

  test('or once a rewind has taken it out', () => {
    expect(rateOver(warm.with(2, turn({ cacheRead: 15_000, cacheWrite5m: 500 })))).toBe(6.25);
  });

  test('or if no turn ever sends it', () => expect(rateOver(warm, { from: 4 })).toBe(0));
});

test('a trip back costs a turn, and keeping its call and its result', () => {
  // 31,000 x 0.5 to read the context + 120 x 25 to write the call + (120 + 1,000) x (6.25 + 0.5) to keep both
  expect(millionths(extraTurnCost(warm, 2, 1000))).toBe(15_500 + 3000 + 7560);
});

describe('a digest of 28,000 characters to 2,800', () => {
  const change = { from: 1, before: 28_000, after: 2800, refused: false, trips: [] };
  const worth = (more = {}) => {
    const { tokens, ...dollars } = worthOf(warm, { ...change, ...more });
    return { tokens, ...Object.fromEntries(Object.entries(dollars).map(([name, sum]) => [name, millionths(sum)])) };
  };

  test('saves 9,000 tokens at 7.25, and is behind if the original is fetched', () => {
    // The worst case: 30,000 x 0.5 + 120 x 25 + 10,120 x 7.25
    expect(worth()).toEqual({ tokens: 9000, saved: 65_250, rewrites: 0, regrets: 0, worstRegrets: 91_370 });
  });

  test('is charged each trip', () => {
    const trip = { at: 2, chars: 2800 };
    expect(worth({ trips: [trip, trip] }).regrets).toBe(2 * 26_060);
  });

  test('is charged a turn if it comes as a refusal', () => {
    expect(worth({ refused: true }).regrets).toBe(15_000 + 3000 + 120 * 7.25);
  });

  test('is a cost if it is longer than what the host would show', () => {
    expect(worth({ before: 1400 })).toMatchObject({ tokens: -500, saved: -500 * 7.25 });
  });
});
