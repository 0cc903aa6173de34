// Answers the mod's requests.
import { rmSync } from 'node:fs';
import type { Conversation, Requests, Services } from '../../plugin/hooks/protocol.ts';
import { subjectOf } from '../facts/subject.ts';
import { handle, reportsBrokenPolicy } from '../pipeline/handle.ts';
import { keyOf } from '../pipeline/history.ts';
import type { Outcome } from '../pipeline/outcome.ts';
import type { World } from '../pipeline/world.ts';
import type { Entry } from '../store/ledger.ts';
import { noteHost } from '../store/seen-host.ts';
import { sweepIfDue } from '../store/sweep.ts';
import { hostTransport } from '../worker/transports/host.ts';
import { callOf, worldOf } from './conversation.ts';
import { withWholeOutput } from './failures/copies.ts';
import { planOf } from './plan.ts';
import { resultOf } from './results.ts';
import { suppliedFor } from './unchanged-stub.ts';

/** The mod, for as long as one request lasts. */
export interface Mod {
  tell(notice: string): void;
  /** Keeps the mod from taking the child for hung. */
  needs(ms: number): void;
  /** Absent if this Claude Code cannot hold a process. */
  use?<Name extends keyof Services>(name: Name, request: Services[Name][0]): Promise<Services[Name][1]>;
}

type Handlers = { [Name in keyof Requests]: (request: Requests[Name][0], mod: Mod) => Promise<Requests[Name][1]> };

/** The latest digests by call, in case one is withdrawn. */
const given = new Map<string | undefined, Outcome>();
const keptDigests = 64;

/** To decide on every result of the longest conversation, on a slow machine. */
const wholeHistoryMs = 20_000;

/** The mod can ask Claude Code what the user's rules say. */
async function worldUnder({ tell, use }: Mod, conversation: Conversation): Promise<World> {
  const world = await worldOf(conversation, 'mod', tell);
  if (use) world.verdict = (tool, input) => use('check', { tool, input });
  return world;
}

/** The world in which the worker is reached through Claude Code's own client, where the mod offers that. */
function withWorker(world: World, { use, needs }: Mod): World {
  const transport = use ? async () => hostTransport((request) => use('complete', request)) : world.transport;
  return { ...world, needs, transport };
}

export const handlers: Handlers = {
  async start({ conversation, hostVersion }, mod) {
    reportsBrokenPolicy(await worldUnder(mod, conversation));
    noteHost({ route: 'mod', version: hostVersion, holdsChild: mod.use !== undefined });
    setImmediate(sweepIfDue);
    return {};
  },

  async before({ conversation, call }, mod) {
    const world = await worldUnder(mod, conversation);
    const asked = callOf(conversation, call);
    const { text } = await handle(asked, withWorker(world, mod));
    return { deny: text, ...planOf(asked, conversation.sessionId, world) };
  },

  async after(request, mod) {
    const { conversation, call } = request;
    const world = await worldUnder(mod, conversation);
    const supplied = suppliedFor(callOf(conversation, call), request.result, world);
    const reported = resultOf(call.tool, call.input, supplied ?? request.result, world.readFile, call.id);
    const result =
      call.tool === 'Bash' ? withWholeOutput(reported, conversation.sessionId, String(call.input.command)) : reported;
    if (request.isStored) result.isOpaque = true;
    const outcome = await handle(callOf(conversation, call, result), withWorker(world, mod));
    if (outcome.text !== undefined) given.set(call.id, result.savedAt ? { ...outcome, original: undefined } : outcome);
    if (given.size > keptDigests) given.delete(given.keys().next().value);
    return { text: outcome.text ?? supplied?.text };
  },

  async survey(request, mod) {
    mod.needs(wholeHistoryMs);
    return (await import('./retirement.ts')).survey(request, await worldOf(request.conversation, 'mod', mod.tell));
  },

  async retire(request, mod) {
    mod.needs(wholeHistoryMs);
    return (await import('./retirement.ts')).retire(request, await worldOf(request.conversation, 'mod', mod.tell));
  },

  async retired({ conversation, entries }, mod) {
    const world = await worldOf(conversation, 'mod', mod.tell);
    for (const entry of entries) world.record(entry as Entry);
    return {};
  },

  async withdraw({ conversation, call }, mod) {
    const world = await worldUnder(mod, conversation);
    const { original, rule } = given.get(call.id) ?? {};
    if (original) rmSync(original, { force: true });
    const asked = callOf(conversation, call);
    const path = subjectOf(asked, world.readFile).realFile();
    world.memory.add(call.agentId, { type: 'withdrawn', key: keyOf(asked), path });
    world.record({
      call: call.id,
      agent: call.agentId,
      route: 'mod',
      phase: 'result',
      tool: call.tool,
      rule,
      action: 'allow',
      withdrawn: true,
      before: 0,
      after: 0,
      ms: 0,
    });
    return {};
  },
};
