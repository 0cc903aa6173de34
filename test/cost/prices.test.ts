import { describe, expect, test } from 'vitest';
import { assumptionsAbout, dollarsFor, listPrices, loadPrices, priceOf } from '../../src/cost/prices.ts';
import { charsPerToken } from '../../src/cost/tokens.ts';
import { usageOf } from '../../src/cost/usage.ts';
import { homePath } from '../../src/store/home.ts';
import { writeTree } from '../support/scratch.ts';

const own = (content) =>
  writeTree(homePath(), { 'prices.json': typeof content === 'string' ? content : JSON.stringify(content) });

test('each kind of token has its own price', () => {
  const usage = usageOf({
    input_tokens: 1000,
    cache_read_input_tokens: 100_000,
    cache_creation_input_tokens: 6000,
    cache_creation: { ephemeral_1h_input_tokens: 2000 },
    output_tokens: 400,
  });
  // 1,000 x $5 + 100,000 x $0.50 + 4,000 x $6.25 + 2,000 x $10 + 400 x $25, a million
  expect(dollarsFor('claude-opus-4-5-20251101', usage)).toBeCloseTo(0.11, 10);
});

test.each([
  ['opus', 0.0006],
  ['claude-sonnet-5-6', 0.0003],
  ['claude-fable-5-2', 0.0012],
  ['claude-haiku-5-5', 0.000015],
  ['claude-haiku-4-5-20251001', 0.00015],
])('100 tokens in and 10 out cost on %s what Claude Code reports', (model, dollars) => {
  expect(dollarsFor(model, usageOf({ input_tokens: 100, output_tokens: 10 }))).toBeCloseTo(dollars, 12);
});

test('a long prompt is priced at the higher tier', () => {
  expect(dollarsFor('haiku', usageOf({ input_tokens: 100_000 }))).toBeCloseTo(0.01, 10);
  expect(dollarsFor('haiku', usageOf({ input_tokens: 200_000 }))).toBeCloseTo(0.1, 10);
});

test.each([
  ['us.anthropic.claude-haiku-4-5-20251001-v1:0', 1],
  ['claude-sonnet-4-5@20250929', 3],
  ['Claude-Opus-4-6[1m]', 5],
  ['claude-opus-4-0', 15],
  ['claude-opus-4-20250514', 15],
  ['claude-opus-9', undefined],
  ['claude-opus-4-9', undefined],
  ['constructor', undefined],
])('the input price of %s', (model, input) => expect(priceOf(model, listPrices)?.input).toBe(input));

test('usage that is missing or is no number counts as none', () => {
  expect(Object.values(usageOf({ input_tokens: '9', output_tokens: -4, cache_creation: null }))).toEqual([
    0, 0, 0, 0, 0,
  ]);
});

test('what is assumed is said', () => {
  expect(assumptionsAbout(['claude-opus-4-6', 'gpt-x', undefined], listPrices)).toEqual([
    'gpt-x has no price, so that of claude-opus-5-6 is assumed',
    'where the host named no model, claude-opus-5-6 is assumed',
  ]);
});

test.each([
  ['claude-opus-4-5-20251101', 2.8],
  ['us.anthropic.claude-haiku-4-5-20251001-v1:0', 2.8],
  ['claude-opus-4-7', 2.3],
  ['claude-sonnet-5', 2.3],
])('characters to a token on %s', (model, chars) => expect(charsPerToken(model)).toBe(chars));

describe("the user's prices", () => {
  test('change one figure of a model, or add a model', () => {
    const models = { 'claude-opus-5': { input: 4 }, 'My-Gateway': { input: 1, output: 2, cacheRead: 1 } };
    own(`\uFEFF${JSON.stringify({ version: 1, models })}\r\n`);
    expect(priceOf('claude-opus-5', loadPrices())).toMatchObject({ input: 4, cacheWrite1h: 8, output: 25 });
    expect(priceOf('my-gateway', loadPrices())).toMatchObject({ input: 1, cacheRead: 1 });
  });

  test.each([
    ['{', /prices\.json: .*JSON/],
    [{ version: 2, models: {} }, /"version" must be 1/],
    [{ version: 1, models: [] }, /"models" must be an object/],
    [{ version: 1, models: { x: { input: 1 } } }, /"x" needs "output"/],
    [{ version: 1, models: { opus: { inptu: 1 } } }, /unknown field "inptu"/],
    [{ version: 1, models: { opus: { input: '4' } } }, /"input" of "opus" must be a number/],
  ])('are refused with the cause: %j', (content, message) => {
    own(content);
    expect(loadPrices).toThrow(message);
  });
});
