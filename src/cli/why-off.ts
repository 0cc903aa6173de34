import { killSwitchOf } from '../pipeline/kill-switch.ts';
import { dryWorld } from '../pipeline/worlds.ts';
import type { Policies } from '../policy/types.ts';
import { shortPath } from './format.ts';

/** Why skim leaves every call alone here; undefined if it is on. */
export function whyOff(policies: Policies): string | undefined {
  if (policies.errors.length > 0) return 'a policy is broken: `skim policy check` says where';
  const world = dryWorld('test', policies, { env: process.env });
  const rule = killSwitchOf({ phase: 'call', tool: 'Bash', input: {}, cwd: policies.root }, world);
  const setters = policies.sources.filter(({ policy }) => policies.settings.disabled && policy.settings?.disabled);
  return rule && [`kill switch "${rule.id}"`, ...setters.map(({ file }) => `set in ${shortPath(file)}`)].join(', ');
}
