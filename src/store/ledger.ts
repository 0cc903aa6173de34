// One record a decision, in one file a day. It holds no arguments and no content.
import type { Phase } from '../facts/call.ts';
import type { Action } from '../generated/policy.ts';
import { homePath } from './home.ts';
import { appendRecord } from './private-files.ts';

export type Route = 'mod' | 'hook' | 'pipe' | 'run' | 'replay' | 'test';

/** Why a call was allowed, where that was not simply what its rule said. */
export type Why =
  'no-match' | 'broken-policy' | 'recursion' | 'not-recognised' | 'saves-too-little' | 'backed-off' | 'fault';

export interface Entry {
  /** The id of the tool call. */
  call?: string;
  agent?: string;
  route: Route;
  phase: Phase;
  tool: string;
  rule?: string;
  action: Action;
  why?: Why;
  /** Set if the action was only recorded. */
  dryRun?: boolean;
  /** Characters that the agent would have seen without skim, and that it saw. */
  before: number;
  after: number;
  model?: string;
  contextTokens?: number;
  /** For a map: whether the cache had it. */
  cached?: boolean;
  /** The rule whose digest this call went back on. */
  regret?: string;
  /** Set on a record that takes back the digest of the same call, which the agent never saw. */
  withdrawn?: boolean;
  ms: number;
}

export interface LedgerRecord extends Entry {
  version: 1;
  at: string;
  session?: string;
}

export function appendToLedger(entry: Entry, session?: string): void {
  const at = new Date().toISOString();
  appendRecord(homePath('ledger', `${at.slice(0, 10)}.jsonl`), {
    version: 1,
    at,
    session,
    ...entry,
  } satisfies LedgerRecord);
}
