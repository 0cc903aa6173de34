// What tokens will cost from here on, where the rest of the conversation is not known.
import { costOf, type Price } from './usage.ts';

export interface Outlook {
  price: Price;
  /** The turns that send a result again after the first. */
  turns: number;
  contextTokens: number;
}

/** The lower of the medians measured in public transcripts. */
export const typicalTurns = { main: 29, subagent: 6 };

/** Where the host does not say. A new conversation starts at about half of this. */
export const typicalContextTokens = 50_000;

/** What the agent writes to make one more call. */
export const callTokens = 120;

/** What comes back from one ranged Read: twice the median in public transcripts. */
export const rangeLines = 80;

/** One write to the five-minute cache, then a read on each turn. */
export const keepCost = (tokens: number, { price, turns }: Outlook): number =>
  costOf({ cacheWrite5m: tokens, cacheRead: tokens * turns }, price);

/** One more turn reads the whole context and writes a call, which then stays in the context. */
export const turnCost = (outlook: Outlook): number =>
  costOf({ cacheRead: outlook.contextTokens, output: callTokens }, outlook.price) + keepCost(callTokens, outlook);

/** A trip back: one turn, and keeping what it brings. */
export const tripCost = (tokens: number, outlook: Outlook): number => turnCost(outlook) + keepCost(tokens, outlook);
