// List prices by model, and the user's own on top of them.
import { homePath } from '../store/home.ts';
import { messageOf } from '../store/log.ts';
import { readIfPresent } from '../store/private-files.ts';
import list from './list-prices.json';
import { costOf, kinds, type Price, promptTokens, type Usage } from './usage.ts';

interface Listed extends Partial<Price> {
  input: number;
  output: number;
  cacheRead: number;
  /** A request whose prompt has more tokens than this costs `longFactor` times as much. */
  longPrompt?: number;
  longFactor?: number;
  /** What of this price has no published source. */
  assumed?: string;
}

export interface Prices {
  /** The day of the list prices. */
  asOf: string;
  models: Map<string, Listed>;
  /** Set if the user's file has added to them. */
  file?: string;
}

export const listPrices: Prices = { asOf: list.asOf, models: new Map(Object.entries(list.models)) };

/** Stands in, and is said to, where the model is unknown or has no price. */
export const assumedModel = list.aliases.opus;

const aliases = new Map(Object.entries(list.aliases));
const required = ['input', 'output', 'cacheRead'];
const fields: string[] = [...kinds, 'longPrompt', 'longFactor'];

/** The name without a provider's prefix, a date or a context size: `us.anthropic.claude-x-20250101-v1:0` is `claude-x`. */
export function plainName(model: string): string {
  const name = model
    .trim()
    .toLowerCase()
    .replace(/\[\w+\]$/, '');
  const plain = name.slice(Math.max(0, name.indexOf('claude-'))).replace(/(-0)?([-@]\d{8}|-latest)?(-v\d(:\d)?)?$/, '');
  return aliases.get(plain) ?? plain;
}

function checked(name: string, given: unknown, base: Listed | undefined): Listed {
  for (const [field, value] of Object.entries(Object(given))) {
    if (!fields.includes(field)) throw new Error(`"${name}" has an unknown field "${field}": use ${fields.join(', ')}`);
    if (typeof value !== 'number' || value < 0) throw new Error(`"${field}" of "${name}" must be a number, 0 or more`);
  }
  const listed = { ...base, ...Object(given), assumed: 'cacheRead' in Object(given) ? undefined : base?.assumed };
  const missing = required.find((field) => listed[field] === undefined);
  if (missing) throw new Error(`"${name}" needs "${missing}", in dollars for a million tokens`);
  return listed;
}

/** Throws if the user's prices.json is wrong, naming the place. */
export function loadPrices(): Prices {
  const file = homePath('prices.json');
  const text = readIfPresent(file);
  if (text === undefined) return listPrices;
  try {
    const given = Object(JSON.parse(text.trim()));
    if (given.version !== list.version) throw new Error(`"version" must be ${list.version}`);
    if (given.models?.constructor !== Object) throw new Error('"models" must be an object with a key for each model');
    const models = new Map(listPrices.models);
    for (const [name, own] of Object.entries(given.models)) {
      models.set(plainName(name), checked(name, own, models.get(plainName(name))));
    }
    return { ...listPrices, models, file };
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause)}`, { cause });
  }
}

/** Undefined for a model with no price: nothing is guessed from its name. */
export function priceOf(model: string | undefined, prices: Prices, prompt = 0): Price | undefined {
  const listed = prices.models.get(plainName(model ?? ''));
  if (!listed) return undefined;
  const { input, cacheRead, cacheWrite5m = input * 1.25, cacheWrite1h = input * 2, output } = listed;
  const by = prompt > (listed.longPrompt ?? Infinity) ? (listed.longFactor ?? 1) : 1;
  return {
    input: input * by,
    cacheRead: cacheRead * by,
    cacheWrite5m: cacheWrite5m * by,
    cacheWrite1h: cacheWrite1h * by,
    output: output * by,
  };
}

export const priceOrAssumed = (model: string | undefined, prices: Prices, prompt = 0): Price =>
  priceOf(model, prices, prompt) ?? priceOf(assumedModel, prices, prompt)!;

/** What one request cost, in dollars; undefined if its model has no price. */
export function dollarsFor(model: string, usage: Usage, prices = loadPrices()): number | undefined {
  const price = priceOf(model, prices, promptTokens(usage));
  return price && costOf(usage, price);
}

/** What a report must say of its prices, given the models that it met. */
export function assumptionsAbout(models: Iterable<string | undefined>, prices: Prices): string[] {
  const said = [...models].flatMap((model) => {
    if (!model) return `where the host named no model, ${assumedModel} is assumed`;
    const listed = prices.models.get(plainName(model));
    if (!listed) return `${model} has no price, so that of ${assumedModel} is assumed`;
    return listed.assumed ? `${plainName(model)}: ${listed.assumed}` : [];
  });
  return [...new Set(said)];
}
