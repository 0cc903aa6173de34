// First match wins.
import { stripVTControlCharacters } from 'node:util';
import type { Phase } from '../facts/call.ts';
import type { Facts } from '../facts/catalog.ts';
import { once } from '../facts/once.ts';
import { matchesGlob } from '../facts/paths.ts';
import type { Subject } from '../facts/subject.ts';
import { listOf } from '../facts/text.ts';
import { withinTime } from '../facts/time-limit.ts';
import { holds } from './logic.ts';
import { matchesAny, matchesCommand, matchesWord } from './patterns.ts';
import type { Rule } from './types.ts';

export type Condition = 'phase' | 'tool' | 'command' | 'args' | 'path' | 'when' | 'output';

/** Told of each rule that is tried, with the first of its conditions that failed. */
export type Trace = (rule: Rule, failed: Condition | undefined) => void;

const limitMs = 3000;
const endChars = 20_000;

export const coversTool = (rule: Rule, tool: string): boolean =>
  !rule.tool || listOf(rule.tool).some((pattern) => matchesWord(pattern.toLowerCase(), tool.toLowerCase()));

/** The rules that could apply to a call of this tool. */
export const rulesFor = (rules: Rule[], phase: Phase, tool: string): Rule[] =>
  rules.filter((rule) => rule.phases.includes(phase) && coversTool(rule, tool));

export const mayRefuse = (rules: Rule[], tool: string): boolean =>
  rulesFor(rules, 'call', tool).some((rule) => rule.action !== 'allow');

function judgeOf(rules: Rule[], subject: Subject, facts: Facts): (rule: Rule) => Condition | undefined {
  const { call, command, paths } = subject;
  const text = call.result?.text ?? '';
  const output = once(() => stripVTControlCharacters(text));
  const ends = once(() =>
    text.length > 2 * endChars
      ? stripVTControlCharacters(`${text.slice(0, endChars)}\n${text.slice(-endChars)}`)
      : output(),
  );
  const runs = (pattern: string) => command()?.writer?.forms.some((form) => matchesCommand(pattern, form));
  // A diff or a search may quote what a test runner prints, so a rule that is sure to take the command comes first.
  const isSure = (rule: Rule) =>
    rule.phases.includes(call.phase) && !rule.output && !rule.args && rule.when === undefined;
  const naming = once(() => rules.filter((rule) => isSure(rule) && listOf(rule.command).some(runs)));
  const printsLike = (rule: Rule) =>
    rule.orOutput &&
    command()?.compound === false &&
    !naming().some(({ layer, place }) => layer === rule.layer && place.file !== rule.place.file) &&
    matchesAny(listOf(rule.orOutput), ends());
  const args = () => command()?.writer?.argv.slice(1).join(' ');
  const names = (glob: string) => paths().some((path) => matchesGlob(String(facts.root()), path, glob));

  return (rule) => {
    if (!rule.phases.includes(call.phase)) return 'phase';
    if (!coversTool(rule, call.tool)) return 'tool';
    if ((rule.command || rule.orOutput) && !listOf(rule.command).some(runs) && !printsLike(rule)) return 'command';
    if (rule.args && (args() === undefined || !matchesAny(listOf(rule.args), args()!))) return 'args';
    if (rule.path && !listOf(rule.path).some(names)) return 'path';
    if (rule.when !== undefined && !holds(rule.when, facts)) return 'when';
    if (rule.output && !matchesAny(listOf(rule.output), output())) return 'output';
    return undefined;
  };
}

export function firstMatch(
  rules: Rule[],
  subject: Subject,
  facts: Facts,
  trace?: Trace,
  isTimed = true,
): Rule | undefined {
  const judge = judgeOf(rules, subject, facts);
  let tried: Rule | undefined;
  const match = () =>
    rules.find((rule) => {
      const failed = judge((tried = rule));
      trace?.(rule, failed);
      return !failed;
    });
  try {
    return isTimed ? withinTime(limitMs, match) : match();
  } catch (cause) {
    const { file, line, column } = tried?.place ?? {};
    throw new Error(`${file}:${line}:${column}  rule "${tried?.id}": ${(cause as Error).message}`, { cause });
  }
}
