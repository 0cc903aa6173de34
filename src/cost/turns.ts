// What tokens cost in a conversation whose requests are known.
import { callTokens } from './outlook.ts';
import { costOf, type Price, promptTokens, type Usage } from './usage.ts';

/** One request to the model. */
export interface Turn {
  /** In milliseconds since 1970; NaN if it was not recorded. */
  at: number;
  model: string;
  usage: Usage;
  price: Price;
}

/** The turns whose prompts hold some text: indexes from `from` up to, and without, `until`. */
export interface Stay {
  from: number;
  until?: number;
}

export const billOf = (turns: Turn[]): number => turns.reduce((sum, turn) => sum + costOf(turn.usage, turn.price), 0);

/** Dollars for a token that this turn did not read from the cache: the mix of writes and plain input that it paid. */
export function freshRate({ usage, price }: Turn): number {
  const { input, cacheWrite5m, cacheWrite1h } = usage;
  const fresh = input + cacheWrite5m + cacheWrite1h;
  return fresh > 0 ? costOf({ input, cacheWrite5m, cacheWrite1h }, price) / fresh : readRate(price);
}

const readRate = (price: Price): number => costOf({ cacheRead: 1 }, price);

/**
 * Dollars for each token of a text of `tokens` tokens, over its stay. It is fresh on its first turn, and again on any
 * turn whose cached prefix ended before it. A prompt too short to reach it has lost it, as after a rewind.
 */
export function lifetimeRate(turns: Turn[], { from, until = turns.length }: Stay, tokens: number): number {
  const first = turns[from];
  if (!first || until <= from) return 0;
  const start = Math.max(0, promptTokens(first.usage) - tokens);
  let rate = freshRate(first);
  for (let index = from + 1; index < Math.min(until, turns.length); index++) {
    const turn = turns[index]!;
    if (promptTokens(turn.usage) < start) break;
    rate += turn.usage.cacheRead > start ? readRate(turn.price) : freshRate(turn);
  }
  return rate;
}

/** One more turn just before turn `at`: it sends that turn's context, and writes a call that stays, as does its result. */
export function extraTurnCost(turns: Turn[], at: number, resultTokens: number, written = callTokens): number {
  const turn = turns[at];
  if (!turn) return 0;
  const context = promptTokens(turn.usage);
  const sent = context === turn.usage.input ? { input: context } : { cacheRead: context };
  const kept = (written + resultTokens) * lifetimeRate(turns, { from: at }, written + resultTokens);
  return costOf({ ...sent, output: written }, turn.price) + kept;
}
