// One agent's turns between two compactions, what skim would have changed in them, and what that is worth.
import { tokensOf } from '../cost/tokens.ts';
import { extraTurnCost, lifetimeRate, type Stay, type Turn } from '../cost/turns.ts';

/** A turn that the agent would have had to add, just before turn `at`. */
export interface Trip {
  at: number;
  /** What it brings into the context. */
  chars: number;
  /** The size of its call, if that is more than a line. */
  writtenChars?: number;
  /** Set on the Read that a map with no bodies is charged, until a later call shows which range it was. */
  presumed?: boolean;
}

/** A result that skim would have replaced, or a call that it would have refused. Sizes are in characters. */
export interface Change extends Stay {
  call: string;
  tool: string;
  rule: string;
  before: number;
  after: number;
  refused: boolean;
  trips: Trip[];
}

/** A command's output that skim would have left alone. */
export interface Passed extends Stay {
  call: string;
  command: string;
  chars: number;
}

export interface Stretch {
  turns: Turn[];
  changes: Change[];
  passed: Passed[];
}

/** In dollars, but for `tokens`, which counts each token kept out once. */
export interface Worth {
  tokens: number;
  saved: number;
  regrets: number;
  /** What regrets would come to if the whole original were fetched at once. */
  worstRegrets: number;
}

const tokensAt = (turns: Turn[], at: number, chars: number): number => tokensOf(chars, turns[at]?.model);

export function costOfPassed(turns: Turn[], passed: Passed): number {
  const tokens = tokensAt(turns, passed.from, passed.chars);
  return tokens * lifetimeRate(turns, passed, tokens);
}

export function worthOf(turns: Turn[], change: Change): Worth {
  const tripCost = ({ at, chars, writtenChars }: Trip) =>
    extraTurnCost(turns, at, tokensAt(turns, at, chars), writtenChars && tokensAt(turns, at, writtenChars));
  const before = tokensAt(turns, change.from, change.before);
  const tokens = before - tokensAt(turns, change.from, change.after);
  const refusal = change.refused ? tripCost({ at: change.from, chars: 0 }) : 0;
  return {
    tokens,
    saved: tokens * lifetimeRate(turns, change, before),
    regrets: change.trips.reduce((sum, trip) => sum + tripCost(trip), refusal),
    worstRegrets: refusal + (before > 0 ? tripCost({ at: change.from, chars: change.before }) : 0),
  };
}
