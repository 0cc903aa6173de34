// `skim on` and `skim off`.
import { killSwitchOf } from '../pipeline/kill-switch.ts';
import { dryWorld } from '../pipeline/worlds.ts';
import { loadPolicies } from '../policy/load/load.ts';
import type { Policies } from '../policy/types.ts';
import { store } from './config.ts';
import { shortPath } from './format.ts';

/** Why skim leaves every call alone here; undefined if it is on. */
export function whyOff(policies: Policies): string | undefined {
  if (policies.errors.length > 0) return 'a policy is broken: `skim policy check` says where';
  const world = dryWorld('test', policies, { env: process.env });
  const rule = killSwitchOf({ phase: 'call', tool: 'Bash', input: {}, cwd: policies.root }, world);
  const setters = policies.sources.filter(({ policy }) => policies.settings.disabled && policy.settings?.disabled);
  return rule && [`kill switch "${rule.id}"`, ...setters.map(({ file }) => `set in ${shortPath(file)}`)].join(', ');
}

export default async function turn(on: boolean): Promise<number> {
  store('disabled', !on);
  const why = on && whyOff(await loadPolicies(process.cwd()));
  console.log(why ? `skim is still off here: ${why}` : `skim is ${on ? 'on' : 'off'}`);
  return why ? 1 : 0;
}
