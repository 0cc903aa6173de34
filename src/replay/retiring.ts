// Retires the results of a recorded conversation, at the moments at which the mod would.
import type { PastResult } from '../../plugin/hooks/protocol.ts';
import type { PromptCache } from '../cost/rewrite.ts';
import { tokensOf } from '../cost/tokens.ts';
import type { Turn } from '../cost/turns.ts';
import { promptTokens } from '../cost/usage.ts';
import { agedCalls, type Old } from '../facts/aged.ts';
import type { Call, Result } from '../facts/call.ts';
import { oldOf } from '../host/aged-result.ts';
import { planRetirement, type Retirement } from '../pipeline/retire.ts';
import type { World } from '../pipeline/world.ts';
import { messageOf } from '../store/log.ts';
import type { Happening } from './records.ts';
import type { Hidden, Sight } from './sight.ts';
import type { Change, Stretch } from './stretch.ts';
import { stringsIn } from './words.ts';

/** A result in the context. */
interface Held {
  past: PastResult;
  old: Old;
  /** Its content, if it is a whole file. */
  content?: string;
  /** What it stands for, if it is a digest. */
  hidden?: Hidden;
}

const lifeMs = { '5m': 300_000, '1h': 3_600_000 };

/** A prompt this soon after the answer was queued, and its turn starts before anything can be retired. */
const queuedMs = 2000;

/** Prompts that reach Claude Code with no keystroke, or with one that the mod ignores. */
const untyped = /^\s*<(?:task-notification|command-|local-command|bash-)/;

const ttlOf = (turns: Turn[]): PromptCache['ttl'] =>
  turns.findLast(({ usage }) => usage.cacheWrite5m + usage.cacheWrite1h > 0)?.usage.cacheWrite1h ? '1h' : '5m';

export class Retiring {
  readonly #held = new Map<string, Held>();
  /** Since the model's latest turn. */
  #attached: string[] = [];
  #hasAnswered = false;
  #answeredAt = NaN;
  #isIdle = false;

  constructor(
    private readonly world: World,
    private readonly stretch: Stretch,
    private readonly sight: Sight,
  ) {}

  /** `shown` is the result as the agent got it. */
  hold(call: Call, result: Result, shown: { text: string; hasMedia?: boolean }, hidden?: Hidden): void {
    const { id = '', tool, input, cwd } = call;
    const past = { id, tool, input, text: shown.text, isError: result.failed, isOpaque: shown.hasMedia === true };
    const held = { ...past, turn: this.stretch.turns.length, attached: this.#attached };
    const content = result.read?.whole && !result.cut ? result.text : undefined;
    this.#held.set(id, { past: held, old: oldOf(held, cwd, this.world.memory.of()), content, hidden });
  }

  async take(happening: Happening): Promise<void> {
    if (happening.type === 'cleared') for (const id of happening.ids) this.#held.delete(id);
    if (happening.type === 'reply') {
      // A reply comes a block at a time, and its calls come last.
      this.#hasAnswered = happening.calls.length === 0;
      this.#answeredAt = happening.at;
      this.#isIdle = false;
      this.#attached = [];
    }
    if (happening.type !== 'words' || this.#held.size === 0) return;
    const { text, isPrompt, at } = happening;
    if (!this.#hasAnswered && !this.#isIdle) {
      this.#attached.push(happening.sentAs ?? text);
      this.#isIdle = isPrompt && text.startsWith('[Request interrupted by user');
    } else if (isPrompt && !(at! - this.#answeredAt < queuedMs)) {
      const { turns } = this.stretch;
      const ttl = ttlOf(turns);
      const isTyped = !untyped.test(text);
      const expired = isTyped && at! - turns.at(-1)!.at > lifeMs[ttl];
      const wasRetired = this.#hasAnswered && (await this.#retire({ expired: false, ttl }));
      if (!wasRetired && (expired || (isTyped && this.#isIdle))) await this.#retire({ expired, ttl });
    }
  }

  /** What the context would hold, with skim, beyond what the recorded one did. */
  #tokensAdded(model: string): number {
    const { changes, turns } = this.stretch;
    const charsOf = ({ before, after, trips, until = Infinity }: Change) =>
      trips.reduce((sum, { chars }) => sum + chars, until > turns.length ? after - before : 0);
    return tokensOf(
      changes.reduce((sum, change) => sum + charsOf(change), 0),
      model,
    );
  }

  async #retire(cache: PromptCache): Promise<boolean> {
    const { turns } = this.stretch;
    const { model, usage } = turns.at(-1)!;
    const contextTokens = promptTokens(usage) + this.#tokensAdded(model);
    const calls = agedCalls(
      [...this.#held.values()].map(({ old }) => old),
      turns.length,
    );
    const plan = await planRetirement(calls, { asked: false, cache, model, contextTokens }, this.world).catch((error) =>
      this.world.report(messageOf(error)),
    );
    if (!plan?.retired.size) return false;
    plan.commit();
    const retired = calls.flatMap((call) => (plan.retired.has(call.id!) ? this.#replace(call, plan) : []));
    const rewrite = { ttl: cache.ttl, results: retired.length, tokensAdded: this.#tokensAdded(model) };
    for (const change of retired) change.retired!.rewrite = rewrite;
    return true;
  }

  #replace({ id = '', tool, input, cwd, aged }: Call, plan: Retirement): Change {
    const { past, old, content, hidden } = this.#held.get(id)!;
    const { text, rule = '' } = plan.retired.get(id)!;
    const sizes = { before: past.text.length, after: text.length };
    const stay = { from: this.stretch.turns.length, retired: { since: past.turn } };
    const change: Change = { call: id, tool, rule, ...stay, ...sizes, refused: false, trips: [] };
    this.stretch.changes.push(change);
    const now = { ...past, text };
    this.#held.set(id, { past: now, old: oldOf(now, cwd, this.world.memory.of()) });

    this.sight.unshow(past.text);
    this.sight.show(text);
    const file = content !== undefined && !aged?.superseded ? old.subject.file() : undefined;
    const own = { change, text: file ? content! : past.text, digest: text, asked: stringsIn(input).join('\n'), file };
    // The way back from a digest leads to its original, which holds all that the digest quoted.
    this.sight.hide(hidden ? Object.assign(hidden, { digest: text }) : own);
    return change;
  }
}
