// What the mod should do about a call that is going to run.
import type { Plan } from '../../plugin/hooks/protocol.ts';
import { type Call, inputText } from '../facts/call.ts';
import { subjectOf } from '../facts/subject.ts';
import type { World } from '../pipeline/world.ts';
import { mayRefuse } from '../policy/engine.ts';
import { floorOf } from '../policy/floor.ts';
import { keepsFailures, switchTrap } from './failures/trap.ts';

/** On some models Claude Code refuses to edit a file that has not been read since a compaction, even one of skim's. */
function forgottenFile(call: Call, world: World): string | undefined {
  const { file, realFile } = subjectOf(call, world.readFile);
  return call.tool === 'Edit' && world.memory.of(call.agentId).files.get(realFile())?.forgotten ? file() : undefined;
}

/** Lines that may carry a kill switch, or that may replace the shell or its trap. */
const specialLine = String.raw`SKIM_|\b(?:exec|trap)\b`;

/** Switches the trap, and returns whether Claude Code should keep a failure's end because there may be no copy. */
function prepareBash(call: Call, sessionId: string, world: World): boolean {
  const isOn = keepsFailures({ ...call, input: {} }, world);
  const isCopied = switchTrap(sessionId, isOn) && !isSpecial(call);
  return isOn && !isCopied && (!isSpecial(call) || keepsFailures(call, world));
}

const isSpecial = (call: Call): boolean => new RegExp(specialLine).test(inputText(call, 'command') ?? '');

/** Whether another call of the tool could get another answer under the same policies. */
function dependsOnCall(call: Call, world: World): boolean {
  if (call.tool === 'Edit' && [...world.memory.of().files.values()].some((view) => view.forgotten)) return true;
  return call.tool === 'Write' || isSpecial(call) || mayRefuse(world.policies.rules, call.tool);
}

export function planOf(call: Call, sessionId: string, world: World): Plan {
  return {
    // JSON has no infinity.
    floor: Math.min(floorOf(world.policies, call.tool), Number.MAX_SAFE_INTEGER),
    forgotten: forgottenFile(call, world),
    keepsEnd: call.tool === 'Bash' && prepareBash(call, sessionId, world),
    stands: dependsOnCall(call, world) ? undefined : { paths: world.policies.ownPaths, exceptFor: specialLine },
  };
}
