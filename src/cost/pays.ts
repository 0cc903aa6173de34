// Whether a digest is expected to save more than a number of trips back would cost.
import type { Call } from '../facts/call.ts';
import { keepCost, type Outlook, tripCost, typicalContextTokens, typicalTurns } from './outlook.ts';
import { priceOrAssumed, type Prices } from './prices.ts';
import { tokensOf } from './tokens.ts';

/** Typical of a map: its share of the file, and the range that one trip back brings. */
const digestShare = 0.1;
const tripTokens = 1000;

export function outlookOf(
  { model, contextTokens, agentId }: Pick<Call, 'model' | 'contextTokens' | 'agentId'>,
  prices: Prices,
): Outlook {
  const context = contextTokens ?? typicalContextTokens;
  return {
    price: priceOrAssumed(model, prices, context),
    turns: agentId ? typicalTurns.subagent : typicalTurns.main,
    contextTokens: context,
  };
}

export function pays(chars: number, call: Call, prices: Prices, trips: number): boolean {
  const outlook = outlookOf(call, prices);
  const saved = keepCost(tokensOf(chars, call.model) * (1 - digestShare), outlook);
  return saved > trips * tripCost(tripTokens, outlook);
}
