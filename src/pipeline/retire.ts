// Retires old results as one batch, since any change to the history costs the whole prompt cache.
import { setImmediate } from 'node:timers/promises';
import { outlookOf } from '../cost/pays.ts';
import { paybackTurns, type PromptCache, rewrittenTokens } from '../cost/rewrite.ts';
import { entryIn } from '../cost/sums.ts';
import { tokensOf } from '../cost/tokens.ts';
import type { Aged, Batch, Call } from '../facts/call.ts';
import { floorOf } from '../policy/floor.ts';
import type { Entry } from '../store/ledger.ts';
import { Memory, type MemoryEvent } from '../store/memory.ts';
import { handle } from './handle.ts';
import type { Outcome } from './outcome.ts';
import type { World } from './world.ts';

type AgedCall = Call & { aged: Aged };

export interface Moment extends Pick<Call, 'model' | 'contextTokens'> {
  asked: boolean;
  cache: PromptCache;
  /** The most that can be freed, if that is known. */
  mostTokens?: number;
}

export interface Retirement {
  /** By the id of the call: what takes its result's place. */
  retired: Map<string, { text: string; rule?: string }>;
  /** For each of the rest that is not small: the rule, or other cause, by which it stays. */
  kept: string[];
  freedTokens: number;
  paybackTurns: number;
  /** Saves the originals, then tells the memory. Returns what the ledger is to record once the history has changed. */
  commit(): Entry[];
}

/** A world in which nothing is written until `flush`. */
function heldBack(world: World) {
  const saves: (() => void)[] = [];
  const events: MemoryEvent[] = [];
  const entries: Entry[] = [];
  const held: World = {
    ...world,
    // A plan is made after every turn, and must cost nothing.
    transport: undefined,
    memory: Object.assign(new Memory(), {
      of: () => world.memory.of(),
      add: (_: unknown, event: MemoryEvent) => events.push(event),
    }),
    originalOf(text) {
      const { path, save } = world.originalOf(text);
      return { path, save: () => saves.push(save) };
    },
    record: (entry) => entry.action === 'digest' && entries.push(entry),
  };
  function flush(cache: PromptCache, rewritten: number): Entry[] {
    for (const save of saves) save();
    for (const event of events) world.memory.add(undefined, event);
    if (events.length > 0) world.memory.add(undefined, { type: 'rewritten' });
    const share = { ...cache, rewrittenTokens: Math.ceil(rewritten / entries.length) };
    return entries.map((entry) => ({ ...entry, cache: share }));
  }
  return { held, entries, flush };
}

/** Asks the rules about each call, telling them that the batch frees `freedTokens`. */
async function decideEach(calls: AgedCall[], freedTokens: number, moment: Moment, world: World) {
  const { asked, cache, model, contextTokens } = moment;
  const payback = paybackTurns(freedTokens, cache, outlookOf(moment, world.prices()));
  let dependsOnSize = false;
  const noted = (figure: number) => {
    dependsOnSize = true;
    return figure;
  };
  const batch: Batch = {
    asked,
    cacheExpired: cache.expired,
    get freedTokens() {
      return noted(freedTokens);
    },
    get paybackTurns() {
      return noted(payback);
    },
  };
  const outcomes = new Map<string, Outcome>();
  for (const call of calls) {
    // A tool call that is waiting for this process goes first.
    if (outcomes.size % 8 === 7) await setImmediate();
    const outcome = await handle({ ...call, model, contextTokens, batch }, world);
    if (outcome.why === 'fault') throw new Error(`no decision could be made on an old ${call.tool} result`);
    outcomes.set(call.id!, outcome);
  }
  return { outcomes, dependsOnSize };
}

/**
 * What the rules would retire at this moment. They may ask what the whole batch frees, which depends on their own
 * answers, so they are first told the most that it could, and then the real figure, until that stops shrinking.
 * Throws on a fault, so that the conversation stays as it is.
 */
export async function planRetirement(all: AgedCall[], moment: Moment, world: World): Promise<Retirement> {
  const { cache, model } = moment;
  const outlook = outlookOf(moment, world.prices());
  const floors = new Map<string, number>();
  const floor = (tool: string) => entryIn(floors, tool, () => floorOf(world.policies, tool, 'aged'));
  let calls = all.filter(({ tool, result }) => result!.shownChars > floor(tool));
  let told =
    moment.mostTokens ??
    tokensOf(
      calls.reduce((sum, { result }) => sum + result!.shownChars, 0),
      model,
    );
  for (;;) {
    const { held, entries, flush } = heldBack(world);
    const { outcomes, dependsOnSize } = await decideEach(calls, told, moment, held);
    const freedTokens = tokensOf(
      entries.reduce((sum, { before, after }) => sum + before - after, 0),
      model,
    );
    if (!dependsOnSize || entries.length === 0 || freedTokens >= told) {
      const retired = [...outcomes].flatMap(([id, { text, rule }]) =>
        text === undefined ? [] : [[id, { text, rule }] as const],
      );
      return {
        retired: new Map(retired),
        kept: [...outcomes.values()].flatMap(({ text, why, rule }) => (text === undefined ? (why ?? rule!) : [])),
        freedTokens,
        paybackTurns: paybackTurns(freedTokens, cache, outlook),
        commit: () => flush(cache, rewrittenTokens(freedTokens, outlook)),
      };
    }
    const chosen = new Set(entries.map((entry) => entry.call));
    calls = calls.filter((call) => chosen.has(call.id));
    told = freedTokens;
  }
}
