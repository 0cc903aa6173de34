import { listOf } from '../../facts/text.ts';
import { coversTool } from '../engine.ts';
import { matchesCommand } from '../patterns.ts';
import type { Problem, Rule } from '../types.ts';

/** Whether `earlier` matches every call that `later` does. It errs towards no. */
function shadows(earlier: Rule, later: Rule): boolean {
  const isNoNarrower = (key: 'args' | 'path' | 'output' | 'when') =>
    (earlier[key] ?? true) === true || JSON.stringify(earlier[key]) === JSON.stringify(later[key]);
  const coversCommand = (command: string) =>
    listOf(earlier.command).some((pattern) => matchesCommand(pattern, command.split(/\s+/)));
  const tools = listOf(later.tool ?? (later.command ? 'Bash' : '*'));
  return (
    later.phases.every((phase) => earlier.phases.includes(phase)) &&
    tools.every((tool) => coversTool(earlier, tool)) &&
    (['args', 'path', 'output', 'when'] as const).every(isNoNarrower) &&
    (!(earlier.command ?? earlier.orOutput) ||
      (later.command !== undefined && !later.orOutput && listOf(later.command).every(coversCommand)))
  );
}

/** Why a rule matches nothing, whatever comes before it. */
function whyIdle(rule: Rule): string | undefined {
  if (rule.when === false) return 'its "when" is false';
  if (rule.command && !coversTool(rule, 'Bash')) return 'it has a "command", so its "tool" must be Bash';
  const commands = listOf(rule.command);
  const isLine = (command: string) => /\s(&&|\|\|?)\s|;\s/.test(command);
  if (commands.length > 0 && commands.every(isLine) && !rule.orOutput)
    return '"command" names one program and its subcommand, not a shell line';
  return undefined;
}

/** Rules that no call can reach. To stand in front of a rule that ships with skim is what the upper layers are for. */
export const unreachableRules = (rules: Rule[]): Problem[] =>
  rules.flatMap((rule, index) => {
    const why = whyIdle(rule);
    if (why) return { ...rule.place, message: `rule "${rule.id}" can never be reached: ${why}` };
    const isOwn = rule.layer === 'repo' || rule.layer === 'user';
    const earlier = rules
      .slice(0, index)
      .find((other) => (isOwn || other.layer === rule.layer) && shadows(other, rule));
    if (!earlier) return [];
    const { file, line } = earlier.place;
    return {
      ...rule.place,
      message: `rule "${rule.id}" can never be reached: "${earlier.id}" (${file}:${line}) matches first`,
    };
  });
