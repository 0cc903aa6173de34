// The running net of one conversation, for the line on screen.
import { type LedgerRecord, ledgerFiles, recordsIn } from '../store/ledger.ts';
import { tailOf } from '../store/tail.ts';
import { settled } from './entry.ts';
import { loadPrices } from './prices.ts';
import { netOf, Stats } from './stats.ts';
import { entryIn } from './sums.ts';

export interface Net {
  /** With the re-sends that are typical, less regrets and the worker's cost. */
  usd: number;
  /** Kept out of the context, less what came back. */
  tokens: number;
  intercepts: number;
}

/** Claude Code keeps a conversation for this long by default. */
const oldestMs = 30 * 86_400_000;

let followed: { sessionId: string; tails: Map<string, () => string>; records: LedgerRecord[] } | undefined;

/** After the first call for a conversation, it reads only what the ledger has gained. Throws if prices.json is wrong. */
export function netOfSession(sessionId: string): Net {
  if (followed?.sessionId !== sessionId) followed = { sessionId, tails: new Map(), records: [] };
  const mark = `"session":${JSON.stringify(sessionId)}`;
  for (const path of ledgerFiles(new Date(Date.now() - oldestMs))) {
    const gained = entryIn(followed.tails, path, () => tailOf(path))();
    const own = gained.includes(mark) ? gained.split('\n').filter((line) => line.includes(mark)) : [];
    for (const record of own.flatMap(recordsIn)) {
      if (record.action !== 'allow' || record.regret || record.worker || record.withdrawn)
        followed.records.push(record);
    }
  }
  const stats = new Stats({ prices: loadPrices() });
  for (const record of settled(followed.records)) stats.add(record);
  const { total } = stats;
  return { usd: netOf(total).withResends, tokens: total.tokensSaved - total.tokensBack, intercepts: total.intercepts };
}
