import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Call, Phase } from '../../facts/call.ts';
import { catalog, type FactName, type Facts, readFact } from '../../facts/catalog.ts';
import { subjectOf } from '../../facts/subject.ts';
import { listOf } from '../../facts/text.ts';
import { factsOf } from '../../pipeline/facts.ts';
import { play, stage } from '../../pipeline/policy-test.ts';
import type { World } from '../../pipeline/world.ts';
import { type Condition, firstMatch } from '../../policy/engine.ts';
import { factsIn } from '../../policy/logic.ts';
import type { Rule } from '../../policy/types.ts';
import { Memory } from '../../store/memory.ts';
import { parseIfWhole } from '../../store/private-files.ts';
import { UsageError } from '../failure.ts';
import { indented, shortPath, table } from '../format.ts';
import { noteProblems } from './problems.ts';
import { policiesAt } from './targets.ts';

interface Options {
  command?: string;
  path?: string;
  tool?: string;
  input?: string;
  output?: string;
  exitCode?: number;
  phase?: string;
  all?: boolean;
}

const brief = (value: unknown): string => (JSON.stringify(value) ?? 'absent').replace(/(?<=^.{100}).+/s, '…');

function reasonOf(rule: Rule, failed: Condition | undefined, facts: Facts): string {
  const values = [...new Set(factsIn(rule.when))].map((name) => `${name} = ${brief(readFact(facts, name))}`).join(', ');
  if (!failed) return `matches${values && `: ${values}`}`;
  if (failed === 'when') return `"when" is false: ${values}`;
  const wanted = failed === 'phase' ? rule.phases : listOf(rule[failed] ?? rule.orOutput);
  return `${failed} does not match ${brief(wanted)}`;
}

function explainPhase(call: Call, world: World, all: boolean): void {
  const subject = subjectOf(call, world.readFile);
  const facts = factsOf(subject, world);
  const names = (Object.keys(catalog) as FactName[]).filter((name) => name !== 'env' && name !== 'settings');
  const known = names.filter((name) => catalog[name].includes(call.phase) && facts[name]() !== undefined);
  console.log(
    `Facts in the ${call.phase} phase\n${indented(table(known.map((name) => [name, brief(facts[name]())])), '  ')}`,
  );
  const rows: string[][] = [];
  let others = 0;
  const matched = firstMatch(world.policies.rules, subject, facts, (rule, failed) => {
    const isOwn = rule.layer === 'repo' || rule.layer === 'user';
    if (!all && !isOwn && (failed === 'phase' || failed === 'tool' || failed === 'command')) others++;
    else rows.push([rule.id, reasonOf(rule, failed, facts)]);
  });
  if (others > 0) rows.unshift([`(${others} rules)`, 'are for another phase, tool or command; --all lists them']);
  console.log(`Rules tried\n${indented(table(rows), '  ')}`);
  if (matched) console.log(`First match: ${matched.id} (${shortPath(matched.place.file)}:${matched.place.line})`);
}

export default async function explain(paths: string[], options: Options): Promise<number> {
  const { command, tool, exitCode, phase } = options;
  const path = options.path && resolve(options.path);
  if (!command && !path && !tool) throw new UsageError('describe a call with --command, --path or --tool');
  if (phase && !catalog.tool.includes(phase as Phase))
    throw new UsageError(`unknown phase "${phase}": use call, result or aged`);
  const input = parseIfWhole<Record<string, unknown>>(options.input ?? '{}');
  if (typeof input !== 'object') throw new UsageError('--input must be a JSON object');
  const outputFile = options.output ?? ((tool ?? 'Read') === 'Read' ? path : undefined);
  if (outputFile && outputFile !== '-' && (statSync(outputFile, { throwIfNoEntry: false })?.isDirectory() ?? true))
    throw new UsageError(`${outputFile}: there is no such file`);
  const output = outputFile ? readFileSync(outputFile === '-' ? 0 : outputFile, 'utf8').replace(/^\uFEFF/, '') : '';

  const policies = await policiesAt(paths);
  if (noteProblems(policies) !== 0) return 1;
  const staged = stage({ command, path, tool, input, exitCode, phase: phase as Phase }, output, policies);
  const world = { ...staged.world, env: process.env, report: console.error };
  const { call, outcome } = await play({ ...staged.call, cwd: process.cwd() }, world, phase as Phase);
  explainPhase(call, { ...world, memory: new Memory() }, options.all ?? false);
  console.log(`Outcome: ${outcome.action}${outcome.why ? ` (${outcome.why})` : ''}`);
  if (outcome.text) console.log(indented(outcome.text, '  '));
  if (!outputFile && call.result) console.log('The output was taken as empty: give one with --output FILE.');
  return 0;
}
