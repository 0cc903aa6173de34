// Retires old results as one batch, since any change to the history costs the whole prompt cache.
import { outlookOf } from '../cost/pays.ts';
import { paybackTurns, type PromptCache, rewrittenTokens } from '../cost/rewrite.ts';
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
}

export interface Retirement {
  /** By the id of the call: what takes its result's place. */
  retired: Map<string, Outcome & { text: string }>;
  /** The rules, or other causes, by which the rest stay, each with a count. */
  kept: Map<string, number>;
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

/**
 * What the rules would retire at this moment. They may ask what the whole batch frees, which depends on their own
 * answers, so they are first told the best case and then the real figures, until the batch stops shrinking.
 * Throws on a fault, so that the conversation stays as it is.
 */
export async function planRetirement(all: AgedCall[], moment: Moment, world: World): Promise<Retirement> {
  const { asked, cache, model, contextTokens } = moment;
  const outlook = outlookOf(moment, world.prices());
  const floors = new Map([...new Set(all.map(({ tool }) => tool))].map((t) => [t, floorOf(world.policies, t, 'aged')]));
  const kept = new Map<string, number>();
  let calls = all.filter(({ tool, result }) => result!.shownChars > floors.get(tool)!);
  let batch: Batch = { asked, cacheExpired: cache.expired, freedTokens: Infinity, paybackTurns: 0 };
  for (;;) {
    const { held, entries, flush } = heldBack(world);
    const retired: Retirement['retired'] = new Map();
    for (const call of calls) {
      const outcome = await handle({ ...call, model, contextTokens, batch }, held);
      const { text, why, rule } = outcome;
      if (why === 'fault') throw new Error(`no decision could be made on an old ${call.tool} result`);
      if (text !== undefined) retired.set(call.id!, { ...outcome, text });
      else if (entries.at(-1)?.call !== call.id) kept.set(why ?? rule!, (kept.get(why ?? rule!) ?? 0) + 1);
    }
    const freedChars = entries.reduce((sum, { before, after }) => sum + before - after, 0);
    const freedTokens = tokensOf(freedChars, model);
    const isSettled = entries.length === 0 || freedTokens === batch.freedTokens;
    batch = { ...batch, freedTokens, paybackTurns: paybackTurns(freedTokens, cache, outlook) };
    const commit = () => flush(cache, rewrittenTokens(freedTokens, outlook));
    if (isSettled) return { retired, kept, freedTokens, paybackTurns: batch.paybackTurns, commit };
    const chosen = new Set(entries.map((entry) => entry.call));
    calls = calls.filter((call) => chosen.has(call.id));
  }
}
