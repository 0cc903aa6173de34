// One record a decision, in one file a day. It holds no arguments and no content.
import { existsSync, readdirSync } from 'node:fs';
import type { Phase } from '../facts/call.ts';
import type { Action } from '../generated/policy.ts';
import { homePath } from './home.ts';
import { appendRecord, parseRecords } from './private-files.ts';

export type Route = 'mod' | 'hook' | 'pipe' | 'run' | 'replay' | 'test';

/** Why a call was allowed, where that was not simply what its rule said. */
export type Why =
  | 'no-match'
  | 'broken-policy'
  | 'recursion'
  | 'not-recognised'
  | 'saves-too-little'
  | 'backed-off'
  | 'not-permitted'
  | 'withdrawn'
  | 'fault';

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
  /** Set if the tool failed. */
  failed?: boolean;
  /** Set if the worker was asked. `usd` is absent if it reported no cost. */
  worker?: { usd?: number; ms: number; transport: string; cached?: boolean; failed?: boolean };
  /** For a map: whether the cache had it. */
  cached?: boolean;
  /** For a retired result: the prompt cache at the time, and this result's share of what has to be written again. */
  cache?: { expired: boolean; ttl: '5m' | '1h'; rewrittenTokens: number };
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

/** The ledger's files, oldest first, from the one that holds the time `since`. */
export function ledgerFiles(since?: Date): string[] {
  const dir = homePath('ledger');
  const first = since?.toISOString().slice(0, 10) ?? '';
  const names = existsSync(dir) ? readdirSync(dir) : [];
  const days = names.filter((name) => /^\d{4}-\d\d-\d\d\.jsonl$/.test(name) && name >= first);
  return days.sort().map((name) => homePath('ledger', name));
}

const isSound = ({ version, at, tool, before, after }: LedgerRecord): boolean =>
  version === 1 && typeof tool === 'string' && [Date.parse(at), before, after].every(Number.isFinite);

/** Leaves out torn records, and those of another version. */
export const recordsIn = (text: string | undefined): LedgerRecord[] => parseRecords<LedgerRecord>(text).filter(isSound);
