// Whether the worker is asked, and the account of what it cost.
import { keepCost, tripCost } from '../cost/outlook.ts';
import { outlookOf } from '../cost/pays.ts';
import { dollarsFor, priceOrAssumed } from '../cost/prices.ts';
import { tokensOf } from '../cost/tokens.ts';
import { costOf, promptTokens, usageOf } from '../cost/usage.ts';
import { type StepCall, stepName } from '../digest/run-steps.ts';
import type { Call } from '../facts/call.ts';
import type { Notes, Question, Task } from '../facts/notes.ts';
import type { Subject } from '../facts/subject.ts';
import { isBinary } from '../facts/text.ts';
import type { Layer } from '../policy/types.ts';
import type { Entry } from '../store/ledger.ts';
import { Job } from '../worker/job.ts';
import { mayHoldCredentials } from '../worker/secrets.ts';
import type { Answer } from '../worker/transports/transport.ts';
import { isSearch } from './focus.ts';
import type { World } from './world.ts';

const failuresBeforePause = 3;
const longestSec = 55;
/** For choosing a transport, and for the steps after the worker. */
const slackMs = 10_000;
/** What is expected before the call: the size of the digest, of the reply, and of the range read after a map. */
const expected = { digestChars: 2500, replyTokens: 1200, tripTokens: 1000 };

const deterministic: Record<Task, string[]> = {
  file: ['map', 'data', 'general'],
  search: ['clusters', 'general'],
  run: ['data', 'general'],
};

function isWorthAsking(task: Task, prompt: string, call: Call, world: World): boolean {
  const { model, min_worker_margin: margin } = world.policies.settings;
  const prices = world.prices();
  const outlook = outlookOf(call, prices);
  const kept = keepCost(tokensOf(call.result!.shownChars - expected.digestChars, call.model), outlook);
  const saving = kept - (task === 'file' ? tripCost(expected.tripTokens, outlook) : 0);
  const input = tokensOf(prompt.length, model!);
  const cost = costOf({ input, output: expected.replyTokens }, priceOrAssumed(model!, prices, input));
  return margin === 0 || saving >= cost * margin;
}

function dollarsOf(answer: Answer, model: string, world: World): number | undefined {
  const usage = usageOf(answer.usage);
  return answer.usd ?? (promptTokens(usage) > 0 ? dollarsFor(answer.model ?? model, usage, world.prices()) : undefined);
}

/** The worker, for one result. */
export class Worker {
  /** Set once it has answered, well or not. */
  use?: Entry['worker'];
  readonly task: Task;
  readonly #isUsersRule: boolean;
  readonly #subject: Subject;
  readonly #world: World;

  constructor(layer: Layer | undefined, subject: Subject, world: World) {
    this.task = subject.content() !== undefined ? 'file' : isSearch(subject) ? 'search' : 'run';
    // A repository's rule gets this far only once the user has trusted it.
    this.#isUsersRule = layer === 'user' || layer === 'repo' || layer === 'preset';
    this.#subject = subject;
    this.#world = world;
  }

  /** The rule's steps. If the worker is the last, skim's own digesters stand behind it. */
  stepsWithFallback(steps: StepCall[]): StepCall[] {
    if (stepName(steps.at(-1)!) !== 'worker') return steps;
    const fallback = this.#subject.call.tool === 'Read' ? ['map'] : deterministic[this.task];
    return [...steps, ...fallback.filter((name) => !steps.some((step) => stepName(step) === name))];
  }

  #maySend(): boolean {
    const { tool, result } = this.#subject.call;
    if (!this.#isUsersRule && tool !== 'Read') return false;
    return !isBinary(result!.text) && !mayHoldCredentials(this.#subject, result!.text);
  }

  async ask(question: Question): Promise<Notes | undefined> {
    const world = this.#world;
    const { model, dry_run, worker_timeout_sec } = world.policies.settings;
    if (this.use || !world.transport || !model || !this.#maySend()) return undefined;
    const startedAt = performance.now();
    const ms = () => Math.round(performance.now() - startedAt);
    const job = new Job(question, model, world.cache);
    const recalled = await job.recall();
    if (recalled) {
      this.use = { usd: 0, ms: ms(), transport: 'cache', cached: true, failed: false };
      return recalled;
    }
    const isPaused = () => world.memory.of().workerFailures >= failuresBeforePause;
    if (dry_run || isPaused() || !isWorthAsking(question.task, job.prompt, this.#subject.call, world)) return undefined;

    const timeoutMs = Math.ceil(Math.min(worker_timeout_sec, longestSec) * 1000);
    world.needs?.(timeoutMs + slackMs);
    const transport = await world.transport(model, world.env);
    if (!transport.name) return undefined;
    const answer = await job.send(transport, timeoutMs);
    const failed = !answer.notes;
    this.use = { usd: dollarsOf(answer, model, world), ms: ms(), transport: transport.name, cached: false, failed };
    world.memory.add(undefined, { type: 'worked', failed });
    if (failed) {
      const paused = isPaused() ? '. It is paused for this conversation' : '';
      world.report(`the worker (${transport.name}) failed: ${answer.failure}${paused}`);
    }
    return answer.notes;
  }
}
