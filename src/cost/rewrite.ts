// What it costs to change a conversation's history.
import type { Outlook } from './outlook.ts';
import { costOf, type Price } from './usage.ts';

export interface PromptCache {
  /** Set if the next request has to write the conversation to the cache in any case. */
  expired: boolean;
  ttl: '5m' | '1h';
}

const writeCost = (tokens: number, { ttl }: PromptCache, price: Price): number =>
  costOf({ [ttl === '1h' ? 'cacheWrite1h' : 'cacheWrite5m']: tokens }, price);

/** What the next request would pay for tokens that are already in the conversation. */
export const resendCost = (tokens: number, cache: PromptCache, price: Price): number =>
  cache.expired ? writeCost(tokens, cache, price) : costOf({ cacheRead: tokens }, price);

/** What the next request pays on top, when it has to write tokens that it would have read. */
export const rewriteCost = (tokens: number, cache: PromptCache, price: Price): number =>
  writeCost(tokens, cache, price) - resendCost(tokens, cache, price);

/** All that stays is taken to be written again, since the cache is searched only a short way back from its end. */
export const rewrittenTokens = (freedTokens: number, { contextTokens }: Outlook): number =>
  Math.max(0, contextTokens - freedTokens);

/** The turns after which the tokens that are no longer sent have paid for the rewrite. */
export function paybackTurns(freedTokens: number, cache: PromptCache, outlook: Outlook): number {
  const cost = rewriteCost(rewrittenTokens(freedTokens, outlook), cache, outlook.price);
  return cost > 0 ? Math.ceil(cost / costOf({ cacheRead: freedTokens }, outlook.price)) : 0;
}
