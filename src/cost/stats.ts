// The ledger, added up by tool, rule and day.
import type { LedgerRecord } from '../store/ledger.ts';
import { type Basis, isPiped, worthOf } from './entry.ts';
import { addTo, entryIn } from './sums.ts';

const noFigures = () => ({
  decisions: 0,
  intercepts: 0,
  tokensSaved: 0,
  tokensBack: 0,
  /** Trips back for an original. A refusal costs a turn too, and counts in the dollars only. */
  regrets: 0,
  workerCalls: 0,
  /** Those of them that reported a cost. */
  workerCallsPriced: 0,
  workerUsd: 0,
  savedFirstRead: 0,
  regretsFirstRead: 0,
  savedWithResends: 0,
  regretsWithResends: 0,
});

export type Figures = ReturnType<typeof noFigures>;

export const netOf = (figures: Figures) => ({
  firstRead: figures.savedFirstRead - figures.regretsFirstRead - figures.workerUsd,
  withResends: figures.savedWithResends - figures.regretsWithResends - figures.workerUsd,
});

function toolOf(record: LedgerRecord): string {
  if (isPiped(record)) return record.route === 'run' ? 'Run' : 'Pipe';
  return record.action === 'redirect' ? `${record.tool} redirects` : record.tool;
}

/** The user's own calendar day. */
function dayOf(at: string): string {
  const date = new Date(at);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class Stats {
  readonly total = noFigures();
  readonly tools = new Map<string, Figures>();
  readonly rules = new Map<string, Figures>();
  readonly days = new Map<string, Figures>();
  /** What was only recorded, under `dry_run`. It is in no other figure but for its worker's cost. */
  readonly dryRun = noFigures();
  readonly readCache = { hits: 0, maps: 0 };
  /** The models of the records that were priced. */
  readonly models = new Set<string | undefined>();

  constructor(readonly basis: Basis) {}

  /** Takes records that are `settled`. */
  add(record: LedgerRecord): void {
    const { tokensSaved, tokensBack, worker, firstRead, withResends } = worthOf(record, this.basis);
    const wholes = [
      this.total,
      entryIn(this.tools, toolOf(record), noFigures),
      entryIn(this.days, dayOf(record.at), noFigures),
    ];
    const withRule = (rule: string | undefined) => (rule ? [...wholes, entryIn(this.rules, rule, noFigures)] : wholes);
    const acted = record.action !== 'allow';
    addTo(wholes, { decisions: 1 });
    if (acted || record.regret) this.models.add(this.basis.model ?? record.model);

    if (record.worker && !record.worker.cached) {
      const workerCallsPriced = Number(record.worker.usd !== undefined);
      addTo(withRule(record.rule), { workerCalls: 1, workerCallsPriced, workerUsd: worker });
    }
    if (acted) {
      const saving = { tokensSaved, savedFirstRead: firstRead.saved, savedWithResends: withResends.saved };
      addTo(record.dryRun ? [this.dryRun] : withRule(record.rule), { intercepts: 1, ...saving });
    }
    if (withResends.regrets > 0) {
      const cost = { tokensBack, regretsFirstRead: firstRead.regrets, regretsWithResends: withResends.regrets };
      const accounts = record.dryRun ? [this.dryRun] : withRule(record.regret ?? record.rule);
      addTo(accounts, { regrets: Number(record.regret !== undefined), ...cost });
    }
    const cached = record.worker?.cached ?? record.cached;
    if (record.tool === 'Read' && cached !== undefined) addTo([this.readCache], { maps: 1, hits: Number(cached) });
  }
}
