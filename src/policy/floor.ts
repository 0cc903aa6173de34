import type { Phase } from '../facts/call.ts';
import { rulesFor } from './engine.ts';
import { operationOf } from './logic.ts';
import type { Policies, Rule, Settings } from './types.ts';

const hasOthers = (rule: Rule) => rule.command ?? rule.orOutput ?? rule.args ?? rule.path ?? rule.output;

/** N, if the rule's one condition is `result.chars <= N`. */
function sizeAllowedBy(rule: Rule, settings: Settings): number {
  const [operator, [size, limit, ...more] = []] = operationOf(rule.when) ?? [];
  const nameOf = (node: unknown) => String(Object(node).var);
  if ((hasOthers(rule) ?? more[0]) || operator !== '<=' || nameOf(size) !== 'result.chars') return 0;
  const value = settings[nameOf(limit).replace(/^settings\./, '') as keyof Settings] ?? limit;
  return typeof value === 'number' ? value : 0;
}

/** False if the rules allow every old result that the user has not asked about, so that none need be tried. */
export function retiresUnasked({ rules }: Policies): boolean {
  const waitsToBeAsked = (rule: Rule) =>
    !(rule.tool ?? hasOthers(rule)) && JSON.stringify(rule.when) === '{"!":{"var":"batch.asked"}}';
  const first = rules.find((rule) => rule.phases.includes('aged') && (rule.action !== 'allow' || waitsToBeAsked(rule)));
  return first?.action === 'digest';
}

/** The size up to which the policies allow every result of this tool, whatever else is true of it. */
export function floorOf({ rules, settings }: Policies, tool: string, phase: Phase = 'result'): number {
  let floor = 0;
  for (const rule of rulesFor(rules, phase, tool)) {
    if (rule.action !== 'allow') return floor;
    floor = Math.max(floor, sizeAllowedBy(rule, settings));
  }
  return Infinity;
}
