// One use of a pipe command: its policies, the call that its output is the result of, and who is told of faults.
import type { Call, Result } from '../../facts/call.ts';
import { subjectOf } from '../../facts/subject.ts';
import { factsOf } from '../../pipeline/facts.ts';
import type { World } from '../../pipeline/world.ts';
import { liveWorld } from '../../pipeline/worlds.ts';
import { firstMatch } from '../../policy/engine.ts';
import { loadPolicies } from '../../policy/load/load.ts';
import { describeProblem, type Rule } from '../../policy/types.ts';
import { logFault, messageOf } from '../../store/log.ts';
import { tell } from './output.ts';

export interface Request {
  name: 'skim' | 'slim';
  route: 'pipe' | 'run';
  /** A shell line; empty if it is not known. */
  command: string;
}

export interface Job {
  call: Call;
  world: World;
}

function reporterFor(name: string): World['report'] {
  let told = false;
  return (message) => {
    if (told) return;
    told = true;
    logFault(message);
    tell(`${name}: ${message} (the output is unchanged)`);
  };
}

function ruleFor({ call, world }: Job, rules: Rule[], result?: Result): Rule | undefined {
  const subject = subjectOf({ ...call, result }, world.readFile);
  return firstMatch(rules, subject, factsOf(subject, world));
}

/** Whether output that starts like this would be digested. A flood must be judged before it has all arrived. */
export const wouldDigest = (job: Job, result: Result): boolean =>
  !job.world.policies.settings.dry_run && ruleFor(job, job.world.policies.rules, result)?.action === 'digest';

/** These need no output to decide, and under them none of it may be held back or copied. */
const comesFirst = (rule: Rule): boolean => rule.layer === 'kill switches' || rule.id === 'credential-file';

/** Undefined if skim is to stand aside: it is off, or its policies are broken. */
export async function openJob({ name, route, command }: Request): Promise<Job | undefined> {
  if (process.env.SKIM_ACTIVE === '1') return undefined;
  const report = reporterFor(name);
  try {
    const cwd = process.cwd();
    const policies = await loadPolicies(cwd, { presets: name === 'slim' ? ['slim'] : [] });
    if (policies.errors[0]) throw new Error(describeProblem(policies.errors[0]));
    const call: Call = { phase: 'result', tool: 'Bash', input: { command }, cwd };
    const job = { call, world: liveWorld(route, policies, { report }) };
    return ruleFor(job, policies.rules.filter(comesFirst))?.action === 'allow' ? undefined : job;
  } catch (error) {
    report(messageOf(error));
    return undefined;
  }
}
