// The world of one conversation, for the mod's child and for command hooks.
import { join } from 'node:path';
import type { Conversation, ToolCall } from '../../plugin/hooks/protocol.ts';
import type { Call, Result } from '../facts/call.ts';
import type { World } from '../pipeline/world.ts';
import { liveWorld, presumedRules } from '../pipeline/worlds.ts';
import { loadPolicies } from '../policy/load/load.ts';
import { appendToLedger, type Route } from '../store/ledger.ts';
import { logFault } from '../store/log.ts';
import { originalOf } from '../store/originals.ts';
import { StoredMemory } from '../store/stored-memory.ts';

/** Files here can be read by the agent and its subagents with no permission prompt. */
export const originalsDirOf = ({ transcriptPath }: Conversation): string | undefined =>
  transcriptPath ? join(transcriptPath.replace(/\.jsonl$/, ''), 'tool-results') : undefined;

/** Temporary files have new names each time, and the fault is the same. */
export const faultKey = (message: string): string => message.replace(/[/\\][^/\\]*\.tmp'/, '');

let current: { sessionId: string; memory: StoredMemory; reported: Set<string> } | undefined;

/** The repositories whose policy has applied whole. Trust can be given and lapse in one conversation. */
const applied = new Set<string>();

/** `tell` shows the user a line, and is called once for each thing that they should know. */
export async function worldOf(
  conversation: Conversation,
  route: Route,
  tell: (notice: string) => void,
): Promise<World> {
  const { sessionId, cwd } = conversation;
  if (current?.sessionId !== sessionId)
    current = { sessionId, memory: new StoredMemory(sessionId), reported: new Set() };
  const { memory, reported } = current;
  const isNew = (message: string) => reported.size < 100 && !reported.has(message) && reported.add(message);
  const policies = await loadPolicies(cwd);
  if (!policies.untrusted) applied.add(policies.root);
  else {
    const which = applied.has(policies.root) ? 'changed policy' : 'policy';
    const notice = `skim ignores part of this repository's ${which} (.skim/) until you run \`skim policy trust\`.`;
    if (isNew(policies.root + notice)) tell(notice);
  }
  const hostPid = route === 'mod' ? process.ppid : Number(process.env.CLAUDE_PID);
  const world: World = liveWorld(route, policies, {
    verdict: presumedRules(cwd, hostPid),
    isGuarded: async (tool) => (await import('./other-guards.ts')).hasOtherGuards(tool, cwd, hostPid),
    preview: async (call) => (await import('./preview/preview.ts')).preview(call, world, hostPid),
    memory: memory.catchUp(),
    originalOf(text) {
      const dir = originalsDirOf(conversation);
      if (!dir)
        throw new Error("Claude Code did not say where the conversation's files are, so no original can be saved");
      return originalOf(text, dir);
    },
    record: (entry) => appendToLedger(entry, sessionId),
    report(message) {
      if (!isNew(faultKey(message))) return;
      logFault(message);
      tell(`skim left a result unchanged: ${message}`);
    },
  });
  return world;
}

export function callOf({ cwd, prompt, model, contextTokens }: Conversation, call: ToolCall, result?: Result): Call {
  // The host reports the size of the main conversation only.
  const context = call.agentId ? undefined : contextTokens;
  return { ...call, phase: result ? 'result' : 'call', cwd, prompt, model, contextTokens: context, result };
}
