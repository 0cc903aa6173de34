import type { Call } from '../facts/call.ts';
import { subjectOf } from '../facts/subject.ts';
import { firstMatch } from '../policy/engine.ts';
import type { Rule } from '../policy/types.ts';
import { factsOf } from './facts.ts';
import type { World } from './world.ts';

/** The kill switch that takes this call out of skim's hands. */
export function killSwitchOf(call: Call, world: World): Rule | undefined {
  const subject = subjectOf(call, world.readFile);
  const switches = world.policies.rules.filter((rule) => rule.layer === 'kill switches');
  return firstMatch(switches, subject, factsOf(subject, world));
}
