// One question to the worker, from its prompt to the checked notes.
import type { Notes, Question } from '../facts/notes.ts';
import type { Cache } from '../store/cache.ts';
import { messageOf } from '../store/log.ts';
import { check } from './check.ts';
import { type Excerpt, excerptOf } from './excerpt.ts';
import { promptOf } from './prompts.ts';
import { parseReply, schemaVersion } from './replies.ts';
import type { Answer, Transport } from './transports/transport.ts';

const maxTokens = 4096;

export class Job {
  readonly prompt: string;
  readonly #question: Question;
  readonly #excerpt: Excerpt;
  readonly #model: string;
  readonly #cache?: Cache;

  constructor(question: Question, model: string, cache?: Cache) {
    this.#question = question;
    this.#excerpt = excerptOf(question);
    this.#model = model;
    this.#cache = cache;
    this.prompt = promptOf(question, this.#excerpt);
  }

  get #key(): string[] {
    return ['worker', schemaVersion, this.#model, this.prompt];
  }

  async #notesOf(text: string, cached: boolean): Promise<Notes> {
    const { task } = this.#question;
    return { ...check(task, await parseReply(task, text), this.#excerpt), cached };
  }

  /** The notes from an earlier reply to the same prompt. */
  async recall(): Promise<Notes | undefined> {
    const text = this.#cache?.get<string>(this.#key);
    return text ? this.#notesOf(text, true).catch(() => undefined) : undefined;
  }

  /** Never throws: the answer has either `notes` or a `failure`. */
  async send(transport: Transport, timeoutMs: number): Promise<Answer & { notes?: Notes }> {
    let answer: Answer = {};
    try {
      answer = await transport.send({ model: this.#model, prompt: this.prompt, maxTokens, timeoutMs });
      if (answer.failure) return answer;
      const notes = await this.#notesOf(answer.text ?? '', false);
      this.#cache?.set(this.#key, answer.text);
      return { ...answer, notes };
    } catch (error) {
      return { ...answer, failure: messageOf(error) };
    }
  }
}
