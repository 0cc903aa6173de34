import { resolve } from 'node:path';
import { breakEvenTurn, costsOf } from '../cost/break-even.ts';
import { rangeLines } from '../cost/outlook.ts';
import { outlookOf } from '../cost/pays.ts';
import { assumedModel, assumptionsAbout } from '../cost/prices.ts';
import { tokensOf } from '../cost/tokens.ts';
import type { Call } from '../facts/call.ts';
import { readTokens } from '../facts/host-limits.ts';
import { subjectOf } from '../facts/subject.ts';
import { countLines, isBinary, plural } from '../facts/text.ts';
import { digest } from '../pipeline/digest.ts';
import { handle } from '../pipeline/handle.ts';
import { dryWorld } from '../pipeline/worlds.ts';
import { loadPolicies } from '../policy/load/load.ts';
import { readText } from '../store/read-text.ts';
import { type BasisOptions, basisOf } from './basis.ts';
import { UsageError } from './failure.ts';
import { dollars, figuresTable, pricesNote, sections, verdict, whole } from './figures.ts';
import { reasons } from './reasons.ts';

interface Options extends BasisOptions {
  context?: number;
  json?: boolean;
}

/** A whole Read of this text, as far as the host would show it. */
function readOf(text: string, model: string): NonNullable<Call['result']> {
  const rows = text.split('\n');
  let shownChars = 0;
  const last = rows.findIndex((row, index) => {
    const next = shownChars + `${index + 1}\t\n`.length + row.length;
    if (index > 0 && tokensOf(next, model) > readTokens) return true;
    shownChars = next;
    return false;
  });
  const cut = last >= 0;
  return {
    text,
    shownChars,
    failed: false,
    cut,
    read: { range: [1, cut ? last : rows.length], totalLines: rows.length, whole: true },
  };
}

export default async function bench(file: string, options: Options): Promise<number> {
  const { prices, model = assumedModel, turns } = basisOf(options);
  const text = readText(file);
  if (text === undefined) throw new UsageError(`${file}: not a readable file of at most 64 MB`);
  if (isBinary(text)) throw new UsageError(`${file}: not a text file`);
  const cwd = process.cwd();
  const policies = await loadPolicies(cwd);
  const world = dryWorld('test', policies, { prices: () => prices });
  const result = readOf(text, model);
  const call: Call = {
    phase: 'result',
    tool: 'Read',
    input: { file_path: resolve(file) },
    cwd,
    model,
    contextTokens: options.context,
    result,
  };
  const decided = await handle(call, world);
  // A file that the policies let pass is priced all the same.
  const made = decided.text
    ? decided
    : await digest({ id: 'bench', steps: ['map'] }, subjectOf(call, world.readFile), world);

  const typical = outlookOf(call, prices);
  const outlook = { ...typical, turns: turns ?? typical.turns };
  const wholeTokens = Math.min(readTokens, tokensOf(result.shownChars, model));
  const digestTokens = made.text === undefined ? undefined : tokensOf(made.text.length, model);
  const range = Math.round(wholeTokens * Math.min(1, rangeLines / result.read!.range[1]));
  const cases = [
    { name: 'Digest alone', trips: [] },
    { name: 'Digest, one ranged Read', trips: [range] },
    { name: 'Digest, three ranged Reads', trips: [range, range, range] },
    { name: 'Digest, then the whole file', trips: [wholeTokens] },
  ].flatMap(({ name, trips }) => {
    if (digestTokens === undefined) return [];
    const choice = { wholeTokens, digestTokens, trips };
    const { digested, net } = costsOf(choice, outlook);
    const tokens = trips.reduce((sum, more) => sum + more, digestTokens);
    return { name, tokens, cost: digested, net, breakEvenTurn: breakEvenTurn(choice, outlook) ?? null };
  });
  const cost = costsOf({ wholeTokens, digestTokens: 0, trips: [] }, outlook).whole;
  const assumptions = [
    options.sessionModel ? `priced as ${model}` : `${model} is assumed (--session-model)`,
    ...assumptionsAbout([model], prices),
    `${plural(outlook.turns, 're-send')} (--turns)`,
    `a context of ${whole(outlook.contextTokens)} tokens (--context)`,
  ];
  const { action, rule } = decided;
  const turn = cases[1]?.breakEvenTurn ?? null;
  const lines = countLines(text);
  const report = {
    file,
    lines,
    model,
    action,
    rule,
    wholeTokens,
    digestTokens,
    cost,
    breakEvenTurn: turn,
    cases,
    assumptions,
  };
  const rows = cases.map((one) => [
    one.name,
    whole(one.tokens),
    dollars(one.cost),
    verdict(one.net),
    one.breakEvenTurn ? `turn ${one.breakEvenTurn}` : 'never',
  ]);
  const conclusion = made.text
    ? `With one ranged Read after it, the digest ${turn ? `breaks even at turn ${turn}` : 'never breaks even'}.`
    : `Digesting it never breaks even. ${reasons[made.why!]}`;
  console.log(
    options.json
      ? JSON.stringify(report, undefined, 2)
      : sections(
          `${file}: ${plural(lines, 'line')}. The policies ${action} a whole Read of it${rule ? ` (rule ${rule})` : ''}.`,
          figuresTable([
            ['', 'tokens', 'cost', 'net', 'breaks even'],
            ['Read whole', whole(wholeTokens), dollars(cost)],
            ...rows,
          ]),
          `${conclusion}\n${pricesNote(prices, assumptions)}`,
        ),
  );
  return 0;
}
