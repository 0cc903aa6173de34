import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { homePath } from './home.ts';
import { Memory, type MemoryEvent } from './memory.ts';
import { appendRecord, parseRecords, safeName } from './private-files.ts';

type Stored = MemoryEvent & { agent?: string };

/** Memory that outlasts a restart or a resume, and that the processes of one conversation share. */
export class StoredMemory extends Memory {
  readonly #path: string;
  #offset = 0;

  constructor(sessionId: string) {
    super();
    this.#path = homePath('sessions', `${safeName(sessionId)}.jsonl`);
  }

  /** Takes in what has been appended since the last time, by this process or another. */
  catchUp(): this {
    const size = statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0;
    if (size > this.#offset) {
      const bytes = Buffer.allocUnsafe(size - this.#offset);
      const file = openSync(this.#path, 'r');
      const length = readSync(file, bytes, { position: this.#offset });
      closeSync(file);
      for (const event of parseRecords<Stored>(bytes.toString('utf8', 0, length))) super.add(event.agent, event);
    }
    this.#offset = size;
    return this;
  }

  override add(agent: string | undefined, event: MemoryEvent): void {
    appendRecord(this.#path, { ...event, agent } satisfies Stored);
    this.catchUp();
  }
}
