// The one function that every route goes through.
import type { Call, Result } from '../facts/call.ts';
import { once } from '../facts/once.ts';
import { type Subject, subjectOf } from '../facts/subject.ts';
import { firstMatch, mayRefuse } from '../policy/engine.ts';
import { describeProblem, type Rule } from '../policy/types.ts';
import { messageOf } from '../store/log.ts';
import { factsOf } from './facts.ts';
import { eventsOf, regretOf } from './history.ts';
import { allow, type Outcome } from './outcome.ts';
import type { World } from './world.ts';
import { guardWrite } from './write-guard.ts';

type Preview = () => Promise<Result | undefined>;

/** Facts cannot wait, so where a rule asks for one that needs a preview the rules are tried again with it. */
async function ruleFor(subject: Subject, world: World, preview: Preview): Promise<Rule | undefined> {
  const match = (foreseen: () => Result | undefined) =>
    firstMatch(world.policies.rules, subject, factsOf(subject, world, foreseen), undefined, world.isTimed);
  let isAsked = false;
  const rule = match(() => void (isAsked = true));
  const result = isAsked ? await preview() : undefined;
  return result ? match(() => result) : rule;
}

async function act(rule: Rule, subject: Subject, world: World, preview: Preview): Promise<Outcome> {
  if (rule.action === 'allow') return { action: 'allow' };
  if (rule.action === 'redirect') return (await import('./redirect.ts')).redirect(rule, subject, world);
  const { call } = subject;
  const previewed = call.result ? subject : subjectOf({ ...call, result: await preview() }, world.readFile);
  return (await import('./digest.ts')).digest(rule, previewed, world);
}

/** Reports the first error in the policies, always in the same words, so that the user is told once. */
export function reportsBrokenPolicy({ policies, report }: World): boolean {
  const [error] = policies.errors;
  if (error) report(`${describeProblem(error)}. Everything passes until that is fixed`);
  return error !== undefined;
}

async function decide(subject: Subject, world: World): Promise<Outcome> {
  const { rules } = world.policies;
  const { phase, tool } = subject.call;
  if (reportsBrokenPolicy(world)) return allow('broken-policy');
  if ((phase === 'call' && !mayRefuse(rules, tool)) || rules.length === 0) return allow('no-match');
  const preview = once(async () => world.preview?.(subject.call));
  const rule = await ruleFor(subject, world, preview);
  return rule ? { ...(await act(rule, subject, world, preview)), rule: rule.id } : allow('no-match');
}

/** Remembers and records what was decided. If that fails the digest is not shown, since the Write guard rests on it. */
function settle(subject: Subject, decided: Outcome, world: World, startedAt: number): Outcome {
  const { call } = subject;
  const dryRun = world.policies.settings.dry_run && decided.action !== 'allow' && decided.rule !== 'write-guard';
  const outcome: Outcome = dryRun ? { action: 'allow', rule: decided.rule } : decided;
  if (call.phase === 'call' && decided.action === 'allow' && !decided.entry?.worker) return outcome;

  const before = call.result?.shownChars ?? 0;
  const after = decided.text?.length ?? before;
  const regret = call.phase === 'result' ? regretOf(subject, world)?.rule : undefined;
  const events = call.phase === 'result' ? [...eventsOf(subject, world, outcome.action === 'digest')] : [];
  if (regret) events.push({ type: 'regretted', rule: regret, chars: after });
  if (outcome.event) events.push(outcome.event);
  for (const event of events) world.memory.add(call.agentId, event);

  const { id, agentId, phase, tool, model, contextTokens } = call;
  const { rule, action, why, entry } = decided;
  const ms = Math.round((process.uptime() - startedAt) * 10_000) / 10;
  const failed = call.result?.failed || undefined;
  const about = { call: id, agent: agentId, route: world.route, phase, tool, model, contextTokens, failed };
  world.record({ ...about, rule, action, why, dryRun: dryRun || undefined, before, after, regret, ms, ...entry });
  return outcome;
}

/** Never throws: on any fault the call is allowed. */
export async function handle(call: Call, world: World): Promise<Outcome> {
  if (world.env.SKIM_ACTIVE === '1') return allow('recursion');
  const startedAt = process.uptime();
  const subject = subjectOf(call, world.readFile);
  const degrade = (error: unknown) => {
    world.report(messageOf(error));
    return allow('fault');
  };
  let guarded: Outcome | undefined;
  try {
    guarded = guardWrite(subject, world);
    return settle(subject, guarded ?? (await decide(subject, world).catch(degrade)), world, startedAt);
  } catch (error) {
    const degraded = degrade(error);
    return guarded ?? degraded;
  }
}
