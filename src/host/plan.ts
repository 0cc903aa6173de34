// What the mod should do about a call that is going to run.
import type { Plan } from '../../plugin/hooks/protocol.ts';
import type { Call } from '../facts/call.ts';
import { previewChars } from '../facts/host-limits.ts';
import { subjectOf } from '../facts/subject.ts';
import { killSwitchOf } from '../pipeline/kill-switch.ts';
import type { World } from '../pipeline/world.ts';
import { mayRefuse } from '../policy/engine.ts';
import { floorOf } from '../policy/floor.ts';
import { copiesDir } from './failed-output.ts';

function keepsFailures(call: Call, world: World): boolean {
  const { errors, settings } = world.policies;
  if (call.tool !== 'Bash' || errors.length > 0 || !settings.capture_failures || settings.dry_run) return false;
  return world.env.SKIM_ACTIVE !== '1' && !killSwitchOf(call, world);
}

/** On some models Claude Code refuses to edit a file that has not been read since a compaction, even one of skim's. */
function forgottenFile(call: Call, world: World): string | undefined {
  const path = call.tool === 'Edit' ? subjectOf(call, world.readFile).file() : undefined;
  return path && world.memory.of(call.agentId).files.get(path)?.forgotten ? path : undefined;
}

/** Whether another call of the tool could get another answer under the same policies. */
function dependsOnCall(call: Call, keepsEnd: boolean, world: World): boolean {
  if (call.tool === 'Write' || mayRefuse(world.policies.rules, call.tool)) return true;
  if (call.tool === 'Edit') return [...world.memory.of().files.values()].some((view) => view.forgotten);
  return !keepsEnd && keepsFailures({ ...call, input: {} }, world);
}

export function planOf(call: Call, sessionId: string, world: World): Plan {
  const keepsEnd = keepsFailures(call, world);
  return {
    // A preview is small however large the output behind it.
    floor: Math.min(floorOf(world.policies, call.tool), previewChars),
    forgotten: forgottenFile(call, world),
    keepsEnd,
    copiesDir: keepsEnd ? copiesDir(sessionId) : undefined,
    standsUntilChanged: dependsOnCall(call, keepsEnd, world) ? undefined : world.policies.ownPaths,
  };
}
