import { settled } from '../cost/entry.ts';
import { typicalTurns } from '../cost/outlook.ts';
import { assumptionsAbout } from '../cost/prices.ts';
import { type Figures, netOf, Stats } from '../cost/stats.ts';
import { plural } from '../facts/text.ts';
import { ledgerFiles, recordsIn } from '../store/ledger.ts';
import { readIfPresent } from '../store/private-files.ts';
import { type BasisOptions, basisOf } from './basis.ts';
import { UsageError } from './failure.ts';
import { bar, dollars, figuresTable, percent, pricesNote, sections, verdict, whole } from './figures.ts';

interface Options extends BasisOptions {
  since?: string;
  json?: boolean;
}

const unitMs: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const chart = { days: 14, width: 24 };

function timeOf(given: string): Date {
  const [, count, unit] = /^(\d{1,5})([mhdw])$/i.exec(given) ?? [];
  if (unit) return new Date(Date.now() - Number(count) * unitMs[unit.toLowerCase()]!);
  // A bare date starts at the user's own midnight.
  const date = new Date(/^\d{4}-\d\d-\d\d$/.test(given) ? `${given}T00:00` : given);
  if (/^\d{4}-\d\d-\d\d/.test(given) && date.getTime()) return date;
  throw new UsageError(
    `--since: "${given}" is no time. Use a date such as 2026-03-31, or a span such as 12h, 7d or 2w`,
  );
}

function assumptionsOf({ basis, models }: Stats): string[] {
  const turns =
    basis.turns === undefined
      ? `${typicalTurns.main} re-sends of a result are assumed, and ${typicalTurns.subagent} in a subagent (--turns)`
      : `${plural(basis.turns, 're-send')} of a result`;
  return [...(basis.model ? [`priced as ${basis.model}`] : []), ...assumptionsAbout(models, basis.prices), turns];
}

const isOfNote = ({ intercepts, regrets, workerCalls }: Figures) => intercepts + regrets + workerCalls > 0;

function tableOf(heading: string, accounts: Map<string, Figures>): string | false {
  const rows = [...accounts]
    .filter(([, figures]) => isOfNote(figures))
    .sort(([, a], [, b]) => netOf(b).withResends - netOf(a).withResends)
    .map(([name, figures]) => [
      name,
      ...[figures.intercepts, figures.tokensSaved, figures.regrets].map(whole),
      figures.workerCalls > 0
        ? `${dollars(figures.workerUsd)} (${figures.workerCallsPriced}/${figures.workerCalls})`
        : '-',
      dollars(netOf(figures).withResends),
    ]);
  return (
    rows.length > 0 && figuresTable([[heading, 'intercepts', 'tokens saved', 'regrets', 'worker', 'net'], ...rows])
  );
}

function verdictOf({ total }: Stats): string {
  const net = netOf(total);
  return figuresTable([
    ['', 'saved', 'regrets', 'worker', 'net'],
    [
      'First read',
      ...[total.savedFirstRead, total.regretsFirstRead, total.workerUsd].map(dollars),
      verdict(net.firstRead),
    ],
    [
      'With re-sends',
      ...[total.savedWithResends, total.regretsWithResends, total.workerUsd].map(dollars),
      verdict(net.withResends),
    ],
  ]);
}

function chartOf({ days }: Stats): string | false {
  const nets = [...days].map(([day, figures]) => ({ day, net: netOf(figures).withResends }));
  const shown = nets.sort((a, b) => a.day.localeCompare(b.day)).slice(-chart.days);
  const largest = Math.max(...shown.map(({ net }) => Math.abs(net)));
  const rows = figuresTable(shown.map(({ day, net }) => [day, dollars(net)])).split('\n');
  const bars = shown.map(({ net }) => bar(Math.abs(net) / (largest || 1), chart.width, net < 0 ? '░' : '█'));
  return largest > 0 && ['Net by day', ...rows.map((row, index) => `${row}  ${bars[index]}`.trimEnd())].join('\n');
}

function textOf(stats: Stats, since: string | undefined): string {
  const { total, readCache, dryRun } = stats;
  if (total.decisions === 0)
    return `Nothing recorded ${since ? `since ${since}` : 'yet'}. \`skim replay\` prices your past conversations.`;
  const notes = [
    `${plural(total.decisions, 'decision')}, ${plural(total.intercepts, 'intercept')}, ${plural(total.regrets, 'regret')}.`,
    readCache.maps > 0 &&
      `Read cache: ${percent(readCache.hits / readCache.maps, 0)} hit rate (${readCache.hits} of ${readCache.maps}).`,
    total.workerCalls > 0 &&
      `Worker: ${total.workerCallsPriced} of ${plural(total.workerCalls, 'call')} reported a cost.`,
    dryRun.intercepts > 0 &&
      `Dry run, not counted above: ${plural(dryRun.intercepts, 'intercept')}, at best ${verdict(netOf(dryRun).withResends)}.`,
    pricesNote(stats.basis.prices, assumptionsOf(stats)),
  ];
  return sections(
    tableOf('Tool', stats.tools),
    tableOf('Rule', stats.rules),
    verdictOf(stats),
    chartOf(stats),
    notes.filter(Boolean).join('\n'),
  );
}

function jsonOf(stats: Stats) {
  const withNet = (figures: Figures) => ({ ...figures, net: netOf(figures) });
  const named = (accounts: Map<string, Figures>) =>
    Object.fromEntries([...accounts].map(([name, figures]) => [name, withNet(figures)]));
  const { hits, maps } = stats.readCache;
  return {
    ...withNet(stats.total),
    tools: named(stats.tools),
    rules: named(stats.rules),
    days: named(stats.days),
    readCache: { hits, maps, hitRate: maps > 0 ? hits / maps : null },
    dryRun: withNet(stats.dryRun),
    pricesAsOf: stats.basis.prices.asOf,
    assumptions: assumptionsOf(stats),
  };
}

export default async function statsCommand(options: Options): Promise<number> {
  const since = options.since === undefined ? undefined : timeOf(options.since);
  const stats = new Stats(basisOf(options));
  for (const file of ledgerFiles(since)) {
    for (const record of settled(recordsIn(readIfPresent(file)))) {
      if (!since || Date.parse(record.at) >= since.getTime()) stats.add(record);
    }
  }
  console.log(options.json ? JSON.stringify(jsonOf(stats), undefined, 2) : textOf(stats, options.since));
  return 0;
}
