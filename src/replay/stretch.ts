// One agent's turns between two compactions, what skim would have changed in them, and what that is worth.
import { type PromptCache, rewriteCost } from '../cost/rewrite.ts';
import { tokensOf } from '../cost/tokens.ts';
import { extraTurnCost, lifetimeRate, type Stay, type Turn } from '../cost/turns.ts';
import { promptTokens } from '../cost/usage.ts';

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
  /** Set if it replaced an old result, which had been in the context since that turn. */
  retired?: { since: number; rewrite?: Rewrite };
}

/** A change to the history. `tokensAdded` is by how much skim's context then differs from the recorded one. */
export interface Rewrite {
  ttl: PromptCache['ttl'];
  results: number;
  tokensAdded: number;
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
  /** Less `rewrites`. */
  saved: number;
  rewrites: number;
  regrets: number;
  /** What regrets would come to if the whole original were fetched at once. */
  worstRegrets: number;
}

const tokensAt = (turns: Turn[], at: number, chars: number): number => tokensOf(chars, turns[at]?.model);

export function costOfPassed(turns: Turn[], passed: Passed): number {
  const tokens = tokensAt(turns, passed.from, passed.chars);
  return tokens * lifetimeRate(turns, passed, tokens);
}

/** Tools and the system prompt are cached apart. A turn that read less than the first prompt shows how much that is. */
function fixedTokens(turns: Turn[], until: number): number {
  const first = promptTokens(turns[0]!.usage);
  const reads = turns.slice(0, until + 1).map(({ usage }) => usage.cacheRead);
  return reads.filter((read) => read > 0 && read < first).sort((a, b) => a - b)[0] ?? 0;
}

/** The next turn writes every message that the recorded one read from the cache, whatever skim expected. */
function rewriteShare(turns: Turn[], { from, retired }: Change): number {
  const turn = turns[from];
  if (!turn || !retired?.rewrite) return 0;
  const { ttl, results, tokensAdded } = retired.rewrite;
  const tokens = Math.max(0, turn.usage.cacheRead - fixedTokens(turns, from) + tokensAdded);
  return rewriteCost(tokens, { expired: false, ttl }, turn.price) / results;
}

/** Dollars for each token that the change keeps out. What a retired result has cost so far is spent. */
function savedRate(turns: Turn[], { from, until, retired }: Change, tokens: number): number {
  const rate = (stay: Stay) => lifetimeRate(turns, stay, tokens);
  return retired
    ? rate({ from: retired.since, until }) - rate({ from: retired.since, until: from })
    : rate({ from, until });
}

export function worthOf(turns: Turn[], change: Change): Worth {
  const tripCost = ({ at, chars, writtenChars }: Trip) =>
    extraTurnCost(turns, at, tokensAt(turns, at, chars), writtenChars && tokensAt(turns, at, writtenChars));
  const before = tokensAt(turns, change.from, change.before);
  const tokens = before - tokensAt(turns, change.from, change.after);
  const refusal = change.refused ? tripCost({ at: change.from, chars: 0 }) : 0;
  const rewrites = rewriteShare(turns, change);
  return {
    tokens,
    saved: tokens * savedRate(turns, change, before) - rewrites,
    rewrites,
    regrets: change.trips.reduce((sum, trip) => sum + tripCost(trip), refusal),
    worstRegrets: refusal + (before > 0 ? tripCost({ at: change.from, chars: change.before }) : 0),
  };
}
