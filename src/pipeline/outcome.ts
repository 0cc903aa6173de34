import type { LineRange } from '../facts/call.ts';
import type { Action } from '../generated/policy.ts';
import type { Entry, Why } from '../store/ledger.ts';
import type { MemoryEvent } from '../store/memory.ts';

export interface Outcome {
  action: Action;
  rule?: string;
  why?: Why;
  /** For a digest, what stands in for the result. In the `call` phase, the reason with which the call is refused. */
  text?: string;
  /** Where the original was saved. */
  original?: string;
  /** For a map: the lines of the file that it quotes. */
  shown?: LineRange[];
  /** What the agent's memory gains if it is shown the text. */
  event?: MemoryEvent;
  /** What the action adds to the ledger's record. */
  entry?: Partial<Entry>;
}

export const allow = (why: Why): Outcome => ({ action: 'allow', why });
