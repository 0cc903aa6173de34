import { isPiped, settled } from '../cost/entry.ts';
import { loadPolicies } from '../policy/load/load.ts';
import type { Rule } from '../policy/types.ts';
import { type LedgerRecord, ledgerFiles, recordsIn } from '../store/ledger.ts';
import { readIfPresent } from '../store/private-files.ts';
import { dollars, whole } from './figures.ts';
import { table } from './format.ts';
import { reasons } from './reasons.ts';

function latest(count: number): LedgerRecord[] {
  let records: LedgerRecord[] = [];
  for (const file of ledgerFiles().reverse()) {
    if (records.length >= count) break;
    records = [...settled(recordsIn(readIfPresent(file))), ...records];
  }
  return records.slice(Math.max(0, records.length - count));
}

function whyOf({ rule, why, regret, dryRun, worker }: LedgerRecord, rules: Rule[]): string {
  const reason = why ? (reasons[why] ?? why) : rules.find(({ id }) => id === rule)?.description?.trim();
  const cost = worker?.usd === undefined ? 'no cost reported' : dollars(worker.usd);
  return [
    regret && `A trip back, charged to ${regret}.`,
    dryRun && 'Dry run: nothing was changed.',
    reason?.replace(/\s+/g, ' '),
    worker && `Worker: ${worker.cached ? 'cached' : cost}${worker.failed ? ', failed' : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export default async function explain({ last, json }: { last: number; json?: boolean }): Promise<number> {
  const { rules } = await loadPolicies(process.cwd());
  const decisions = latest(last).map((record) => ({ ...record, reason: whyOf(record, rules) }));
  const rows = decisions.map((record) => [
    new Date(record.at).toLocaleString('sv-SE').slice(5),
    isPiped(record) ? record.route : `${record.tool}${record.agent ? ' (subagent)' : ''}`,
    record.action,
    record.rule ?? '-',
    record.before === record.after ? whole(record.before) : `${whole(record.before)} → ${whole(record.after)}`,
    record.reason,
  ]);
  if (json) console.log(JSON.stringify(decisions, undefined, 2));
  else if (rows.length === 0) console.log('No decisions recorded yet.');
  else console.log(table([['when', 'tool', 'action', 'rule', 'characters', 'why'], ...rows]));
  return 0;
}
