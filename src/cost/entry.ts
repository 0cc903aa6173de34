// What one record of the ledger saved and cost.
import { failureChars, previewChars, successChars } from '../facts/host-limits.ts';
import type { LedgerRecord } from '../store/ledger.ts';
import { keepCost, type Outlook, turnCost } from './outlook.ts';
import { outlookOf } from './pays.ts';
import type { Prices } from './prices.ts';
import { resendCost, rewriteCost } from './rewrite.ts';
import { tokensOf } from './tokens.ts';
import { costOf } from './usage.ts';

export interface Basis {
  prices: Prices;
  /** These two stand in for what the records say, and for what is typical. */
  model?: string;
  turns?: number;
}

export interface Money {
  saved: number;
  regrets: number;
}

export interface Worth {
  /** Kept out of the context, and brought into it by a trip back. */
  tokensSaved: number;
  tokensBack: number;
  worker: number;
  /** As if the conversation ended with the next turn. */
  firstRead: Money;
  withResends: Money;
}

export const isPiped = ({ route }: LedgerRecord): boolean => route === 'pipe' || route === 'run';

/** A pipe sees all of an output. Claude Code would have cut it, and what it would have cut is no saving. */
function shownOf(chars: number, record: LedgerRecord): number {
  if (!isPiped(record)) return chars;
  if (record.failed) return Math.min(chars, failureChars);
  return chars > successChars ? previewChars : chars;
}

/** Whether the record cost a turn: it is a refusal, or a trip back. */
export const isExtraTurn = ({ phase, regret }: LedgerRecord): boolean => phase === 'call' || regret !== undefined;

/** A retired result was written to the cache long ago. Only its re-sends are saved, less its share of the rewrite. */
function retiredWorth(tokens: number, cache: NonNullable<LedgerRecord['cache']>, { price, turns }: Outlook): number {
  const resends = resendCost(tokens, cache, price) + costOf({ cacheRead: tokens * turns }, price);
  return resends - rewriteCost(cache.rewrittenTokens, cache, price);
}

export function worthOf(record: LedgerRecord, basis: Basis): Worth {
  const model = basis.model ?? record.model;
  const typical = outlookOf({ model, contextTokens: record.contextTokens, agentId: record.agent }, basis.prices);
  const [before, after] = [record.before, record.after].map((chars) => tokensOf(shownOf(chars, record), model));
  // Without skim a trip back would not have been made, so digesting its result saves nothing.
  const tokensSaved = record.regret === undefined ? before! - after! : 0;
  const tokensBack = record.regret === undefined ? 0 : after!;
  const money = (outlook: Outlook): Money => ({
    saved: record.cache ? retiredWorth(tokensSaved, record.cache, outlook) : keepCost(tokensSaved, outlook),
    regrets: isExtraTurn(record) ? turnCost(outlook) + keepCost(tokensBack, outlook) : 0,
  });
  return {
    tokensSaved,
    tokensBack,
    worker: Number(record.worker?.usd) || 0,
    firstRead: money({ ...typical, turns: 0 }),
    withResends: money({ ...typical, turns: basis.turns ?? typical.turns }),
  };
}

/** The records as they turned out: a digest that was withdrawn saved nothing, though its worker was paid. */
export function settled(records: LedgerRecord[]): LedgerRecord[] {
  const keyOf = ({ session, call }: LedgerRecord) => `${session} ${call}`;
  const withdrawn = new Set(records.filter((record) => record.withdrawn && record.call).map(keyOf));
  const undone = (record: LedgerRecord): LedgerRecord =>
    record.action === 'digest' && record.phase !== 'aged' && withdrawn.has(keyOf(record))
      ? { ...record, action: 'allow', why: 'withdrawn', after: record.before }
      : record;
  return records.filter((record) => !record.withdrawn).map(undone);
}
