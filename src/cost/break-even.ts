// Digesting one result against showing it, turn by turn.
import { keepCost, type Outlook, tripCost } from './outlook.ts';

export interface Choice {
  wholeTokens: number;
  digestTokens: number;
  /** What each trip back brings. */
  trips: number[];
}

export function costsOf({ wholeTokens, digestTokens, trips }: Choice, outlook: Outlook) {
  const whole = keepCost(wholeTokens, outlook);
  const digested = trips.reduce((sum, tokens) => sum + tripCost(tokens, outlook), keepCost(digestTokens, outlook));
  return { whole, digested, net: whole - digested };
}

/** The first turn on which the digest is ahead, where turn 1 is the first read; undefined if it never is. */
export function breakEvenTurn(choice: Choice, outlook: Outlook): number | undefined {
  const netAfter = (turns: number) => costsOf(choice, { ...outlook, turns }).net;
  if (netAfter(0) > 0) return 1;
  const gain = netAfter(1) - netAfter(0);
  return gain > 0 ? Math.floor(-netAfter(0) / gain) + 2 : undefined;
}
