// Whether a digest is expected to repay the trips back that it causes.
import type { Call } from '../facts/call.ts';
import { keepCost, type Outlook, tripCost, typicalContextTokens, typicalTurns } from './outlook.ts';
import { priceOrAssumed, type Prices } from './prices.ts';
import { tokensOf } from './tokens.ts';

const digestShare = 0.1;
const tripTokens = 1000;
const trips = { main: 1, subagent: 1 };

export function outlookOf(
  { model, contextTokens, agentId }: Pick<Call, 'model' | 'contextTokens' | 'agentId'>,
  prices: Prices,
): Outlook {
  // The host reports the main conversation's context even for a subagent's call.
  const context = (agentId ? undefined : contextTokens) ?? typicalContextTokens;
  return {
    price: priceOrAssumed(model, prices, context),
    turns: agentId ? typicalTurns.subagent : typicalTurns.main,
    contextTokens: context,
  };
}

export function pays(chars: number, call: Call, prices: Prices): boolean {
  const outlook = outlookOf(call, prices);
  const saved = keepCost(tokensOf(chars, call.model) * (1 - digestShare), outlook);
  return saved > (call.agentId ? trips.subagent : trips.main) * tripCost(tripTokens, outlook);
}
