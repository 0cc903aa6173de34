import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadPrices, type Prices } from '../cost/prices.ts';
import { plural } from '../facts/text.ts';
import { loadPolicies } from '../policy/load/load.ts';
import { transcriptsAt } from '../replay/files.ts';
import { replay } from '../replay/replay.ts';
import { type Report, reportOf } from '../replay/report.ts';
import { claudeDir } from '../store/home.ts';
import { messageOf } from '../store/log.ts';
import { UsageError } from './failure.ts';
import { dollars, figuresTable, percent, pricesNote, sections, whole } from './figures.ts';
import { problemLine, shortPath } from './format.ts';
import { filesAt } from './policy/targets.ts';
import { progressTo } from './progress.ts';

interface Options {
  preset?: string[];
  policy?: string[];
  json?: boolean;
}

function summaryOf(report: Report): string {
  const { bill, saved, regrets, net, netShare, worstCase } = report;
  const row = (name: string, amount: number, share = bill && amount / bill) => [name, dollars(amount), percent(share)];
  return figuresTable([
    [`Bill, ${plural(report.conversations, 'conversation')}`, dollars(bill), ''],
    row(`Saved by ${plural(report.intercepts, 'intercept')}`, saved),
    row(`Regrets, ${plural(report.trips, 'trip')} back`, -regrets),
    row(`Net, ${net < 0 ? 'behind' : 'ahead'}`, net, netShare),
    row('Worst case, every original fetched again', worstCase.net),
  ]);
}

function textOf(report: Report, prices: Prices): string {
  const { rules, unhelped, skipped } = report;
  const ruleRows = rules.map(({ rule, intercepts, trips, saved, regrets, net, netShare }) => [
    rule,
    ...[intercepts, trips].map(whole),
    ...[saved, regrets, net].map(dollars),
    percent(netShare, 2),
  ]);
  const commandRows = unhelped.map(({ command, calls, cost, share }) => [
    command,
    whole(calls),
    dollars(cost),
    percent(share, 2),
  ]);
  const notes = [
    `Conversations that come out behind: ${report.behind} of ${report.conversations}.`,
    ...(report.cacheRewrites > 0 ? [`Savings are less ${dollars(report.cacheRewrites)} for cache rewrites.`] : []),
    `Records skipped: ${skipped.torn} torn, ${skipped.unknown} unknown, ${skipped.repeated} repeated.`,
    ...report.faults.map(({ message, count }) => `${plural(count, 'result')} passed on a fault: ${message}`),
    pricesNote(prices, report.assumptions),
    'A replay cannot show how a model reacts to a digest.',
  ];
  return sections(
    summaryOf(report),
    rules.length > 0 &&
      figuresTable([['Rule', 'intercepts', 'trips', 'saved', 'regrets', 'net', 'of bill'], ...ruleRows]),
    unhelped.length > 0 &&
      figuresTable([['Costliest commands that no rule helps', 'calls', 'cost', 'of bill'], ...commandRows]),
    notes.join('\n'),
  );
}

export default async function replayCommand(given: string[], { preset, policy, json }: Options): Promise<number> {
  const paths = given.length > 0 ? given : [join(claudeDir(), 'projects')];
  const transcripts = transcriptsAt(paths.filter(existsSync));
  const missing = given.find((path) => !existsSync(path));
  if (missing) throw new UsageError(`${missing}: no such file or folder`);
  if (transcripts.length === 0) throw new UsageError(`no transcripts (.jsonl) in ${paths.map(shortPath).join(', ')}`);

  const tried = policy && { repoFiles: policy.flatMap(filesAt), trusted: true };
  const policies = await loadPolicies(process.cwd(), { presets: preset, ...tried }).catch((error) => {
    throw new UsageError(messageOf(error));
  });
  if (policies.errors[0]) throw new Error(problemLine(policies.errors[0]));
  if (policies.untrusted)
    console.error("skim: part of this repository's policy is not trusted; `--policy .skim` tries all of it");
  const prices = loadPrices();
  const progress = progressTo(transcripts.reduce((sum, { bytes }) => sum + bytes, 0));
  const books = await replay(transcripts, { policies, prices, onBytes: progress.advance }).finally(progress.clear);
  const report = reportOf(books, prices);
  console.log(json ? JSON.stringify(report, undefined, 2) : textOf(report, prices));
  return 0;
}
