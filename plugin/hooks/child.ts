// One held child: requests go out in order, and replies are matched by id.
import type { FromChild, ToChild } from './protocol.ts';

export interface Pipes {
  send(text: string): Promise<unknown>;
  /** The next piece of its output; undefined once it has ended. */
  read(): Promise<string | undefined>;
  close(): Promise<unknown>;
}

type After = (ms: number, act: () => void) => Timer;

export type Serve = (service: NonNullable<FromChild['service']>) => Promise<unknown>;

export interface Timer {
  cancel(): void;
}

interface Pending {
  resolve(reply: unknown): void;
  reject(error: Error): void;
  serve: Serve;
  timer?: Timer;
}

/** The host takes 4 MiB a send. */
const sendChars = 1_000_000;

export class Overrun extends Error {}

export class Child {
  isAlive = true;
  readonly #pipes: Pipes;
  readonly #after: After;
  readonly #notify: (notice: string) => void;
  readonly #pending = new Map<number, Pending>();
  #sending: Promise<unknown> = Promise.resolve();
  #unread = '';

  constructor(pipes: Pipes, after: After, notify: (notice: string) => void) {
    this.#pipes = pipes;
    this.#after = after;
    this.#notify = notify;
    this.#read().catch((error) => this.stop(error));
  }

  ask(message: ToChild, limitMs: number, serve: Serve): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.isAlive) return reject(new Error('its process has stopped'));
      const pending = { resolve, reject, serve };
      this.#pending.set(message.id, pending);
      this.#allow(pending, limitMs);
      this.#send(message);
    });
  }

  stop(cause: Error): void {
    if (this.isAlive) this.#pipes.close().catch(() => {});
    this.isAlive = false;
    for (const { timer, reject } of this.#pending.values()) {
      timer?.cancel();
      reject(cause);
    }
    this.#pending.clear();
  }

  #allow(pending: Pending, ms: number): void {
    pending.timer?.cancel();
    pending.timer = this.#after(ms, () => this.stop(new Overrun(`its process gave no answer in ${ms / 1000} s`)));
  }

  #send(message: ToChild): void {
    // A piece must not end inside a character, so a long line is sent in ASCII.
    const json = JSON.stringify(message);
    const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16)}`;
    const line = `${json.length < sendChars ? json : json.replace(/[\ud800-\udfff]/g, escape)}\n`;
    for (let at = 0; at < line.length; at += sendChars) {
      this.#sending = this.#sending.then(() => this.#pipes.send(line.slice(at, at + sendChars)));
    }
    this.#sending.catch((error) => this.stop(error));
  }

  async #read(): Promise<void> {
    while (this.isAlive) {
      const piece = await this.#pipes.read();
      if (piece === undefined) throw new Error('its process has stopped');
      const lines = (this.#unread + piece).split('\n');
      this.#unread = lines.pop()!;
      for (const line of lines) this.#receive(JSON.parse(line) as FromChild);
    }
  }

  #receive({ id, reply, service, waitMs, notice }: FromChild): void {
    if (notice) this.#notify(notice);
    for (const [key, pending] of this.#pending) {
      if (id !== undefined && id !== key) continue;
      if (waitMs) this.#allow(pending, waitMs);
      if (service) {
        pending.serve(service).then(
          (served) => this.#send({ id: key, served }),
          (error) => this.#send({ id: key, served: null, failure: String(error) }),
        );
      }
      if (reply === undefined) continue;
      pending.timer?.cancel();
      this.#pending.delete(key);
      pending.resolve(reply);
    }
  }
}
