// One agent of a recorded conversation, played through the pipeline.
import type { HostResult } from '../../plugin/hooks/protocol.ts';
import { priceOrAssumed } from '../cost/prices.ts';
import { entryIn } from '../cost/sums.ts';
import { tokensOf } from '../cost/tokens.ts';
import { promptTokens } from '../cost/usage.ts';
import type { Call, Result } from '../facts/call.ts';
import { type Subject, subjectOf } from '../facts/subject.ts';
import { isUnchangedStub } from '../host/unchanged-stub.ts';
import { handle } from '../pipeline/handle.ts';
import type { Outcome } from '../pipeline/outcome.ts';
import type { World } from '../pipeline/world.ts';
import { floorOf, retiresUnasked } from '../policy/floor.ts';
import { commandName } from './command-name.ts';
import { recordedResult, withLocalPaths } from './recorded.ts';
import type { Happening, Reply } from './records.ts';
import { Regrets } from './regrets.ts';
import { Retiring } from './retiring.ts';
import type { Change, Stretch } from './stretch.ts';
import { stringsIn } from './words.ts';

/** No context holds more than this, so a transcript that says otherwise has lost a compaction. */
const largestContext = { chars: 16_000_000, turns: 20_000 };

/** Shorter outputs are left out of the list of costly commands. */
const listedChars = 500;

const emptyStretch = (): Stretch => ({ turns: [], changes: [], passed: [] });

export class Thread {
  #stretch = emptyStretch();
  #regrets: Regrets;
  #retiring: Retiring | undefined;
  #reply = { id: '', chars: 0 };
  #prompt: string | undefined;
  readonly #floors = new Map<string, number>();
  readonly #pending = new Map<string, Subject>();

  constructor(
    private readonly world: World,
    private readonly agentId: string | undefined,
    private readonly onStretch: (stretch: Stretch) => void,
  ) {
    this.#regrets = new Regrets(world.memory, agentId);
    this.#startRetiring();
  }

  #startRetiring(): void {
    if (this.agentId === undefined && retiresUnasked(this.world.policies))
      this.#retiring = new Retiring(this.world, this.#stretch, this.#regrets.sight);
  }

  get lastTurn() {
    return this.#stretch.turns.at(-1);
  }

  /** Everything so far leaves the context. */
  end(): void {
    this.onStretch(this.#stretch);
    this.#stretch = emptyStretch();
    this.#regrets = new Regrets(this.world.memory, this.agentId);
    this.#startRetiring();
  }

  async take(happening: Happening, cwd: string): Promise<void> {
    const { turns, changes, passed } = this.#stretch;
    await this.#retiring?.take(happening);
    switch (happening.type) {
      case 'reply':
        return this.#takeReply(happening, cwd);
      case 'result':
        return this.#takeResult(happening.id, happening);
      case 'words':
        if (happening.isPrompt) this.#prompt = happening.text;
        return this.#regrets.sight.show(happening.text);
      case 'compacted':
        return this.end();
      case 'cleared':
        for (const stay of [...changes, ...passed]) if (happening.ids.includes(stay.call)) stay.until ??= turns.length;
    }
  }

  #takeReply({ id, at, model, usage, unfinished, chars, calls }: Reply, cwd: string): void {
    const isNew = !id || id !== this.#reply.id || !this.lastTurn;
    if (isNew) {
      if (this.#regrets.sight.chars > largestContext.chars || this.#stretch.turns.length >= largestContext.turns)
        this.end();
      this.#reply = { id, chars: 0 };
      this.#stretch.turns.push({
        at,
        model,
        usage,
        price: priceOrAssumed(model, this.world.prices(), promptTokens(usage)),
      });
    }
    const turn = this.lastTurn!;
    this.#reply.chars += chars;
    turn.usage.output = unfinished ? Math.max(usage.output, tokensOf(this.#reply.chars, model)) : usage.output;

    const { agentId } = this;
    const contextTokens = agentId ? undefined : promptTokens(turn.usage);
    for (const { id, tool, input } of calls) {
      const about = { id, agentId, cwd, model, contextTokens, prompt: this.#prompt };
      const subject = subjectOf({ phase: 'call', tool, input: withLocalPaths(input), ...about }, () => undefined);
      this.#pending.set(id, subject);
      this.#regrets.chargeFor(subject, this.#stretch.turns.length - 1);
    }
  }

  async #takeResult(id: string, recorded: HostResult & { hasMedia?: boolean }): Promise<void> {
    const subject = this.#pending.get(id);
    if (!subject) return this.#regrets.sight.show(recorded.text);
    this.#pending.delete(id);
    const { call } = subject;
    const from = this.#stretch.turns.length;
    if (isUnchangedStub(recorded)) this.#regrets.fetchFile(subject.file(), from);
    const result = recordedResult(call, recorded);

    const refusal = await handle(call, this.#worldBefore(subject, result));
    if (refusal.action === 'redirect') this.#change(call, refusal, 0, true);
    const isRefused = refusal.action === 'digest';
    const outcome = isRefused
      ? refusal
      : await handle({ ...call, phase: 'result', result }, this.#worldAfter(call, result));
    if (outcome.text === undefined) {
      this.#retiring?.hold(call, result, recorded);
      this.#regrets.sight.show(recorded.text);
      if (call.tool === 'Bash' && result.shownChars >= listedChars)
        this.#stretch.passed.push({
          call: id,
          from,
          command: commandName(subject.command()),
          chars: result.shownChars,
        });
      return;
    }
    const hidden = {
      change: this.#change(call, outcome, result.shownChars, isRefused),
      text: result.cut ? recorded.text : result.text,
      digest: outcome.text,
      asked: stringsIn(call.input).join('\n'),
      file: call.tool === 'Read' || outcome.shown ? subject.file() : undefined,
    };
    this.#retiring?.hold(call, result, { text: outcome.text }, hidden);
    this.#regrets.hide(hidden, outcome.shown?.length === 0);
  }

  /** Before a call runs, the only file and the only preview that there can be are its own recorded result. */
  #worldBefore({ call, file }: Subject, result: Result): World {
    const isFile = !result.failed && (call.tool === 'Bash' || result.read?.whole);
    return {
      ...this.world,
      readFile: (path) => (isFile && path === file() ? result.text : undefined),
      preview: async () => (result.failed ? undefined : result),
    };
  }

  /** No rule can change a result under the floor, and it takes time to ask them. It is still remembered. */
  #worldAfter({ tool }: Call, { text }: Result): World {
    const { policies } = this.world;
    return text.length > entryIn(this.#floors, tool, () => floorOf(policies, tool))
      ? this.world
      : { ...this.world, policies: { ...policies, rules: [] } };
  }

  #change({ id = '', tool }: Call, { rule = '', text = '' }: Outcome, before: number, refused: boolean): Change {
    const from = this.#stretch.turns.length;
    const change = { call: id, tool, rule, from, before, after: text.length, refused, trips: [] };
    this.#stretch.changes.push(change);
    return change;
  }
}
