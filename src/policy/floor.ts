import { rulesFor } from './engine.ts';
import { operationOf } from './logic.ts';
import type { Policies, Rule, Settings } from './types.ts';

/** N, if the rule's one condition is `result.chars <= N`. */
function sizeAllowedBy(rule: Rule, settings: Settings): number {
  const [operator, [size, limit, ...more] = []] = operationOf(rule.when) ?? [];
  const nameOf = (node: unknown) => String(Object(node).var);
  const hasOthers = rule.command ?? rule.orOutput ?? rule.args ?? rule.path ?? rule.output ?? more[0];
  if (hasOthers || operator !== '<=' || nameOf(size) !== 'result.chars') return 0;
  const value = settings[nameOf(limit).replace(/^settings\./, '') as keyof Settings] ?? limit;
  return typeof value === 'number' ? value : 0;
}

/** The size up to which the policies allow every result of this tool, whatever else is true of it. */
export function floorOf({ rules, settings }: Policies, tool: string): number {
  let floor = 0;
  for (const rule of rulesFor(rules, 'result', tool)) {
    if (rule.action !== 'allow') return floor;
    floor = Math.max(floor, sizeAllowedBy(rule, settings));
  }
  return Infinity;
}
