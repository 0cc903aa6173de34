import { homePath } from './home.ts';
import { Memory, type MemoryEvent } from './memory.ts';
import { appendRecord, parseRecords, safeName } from './private-files.ts';
import { tailOf } from './tail.ts';

type Stored = MemoryEvent & { agent?: string };

/** Memory that outlasts a restart or a resume, and that the processes of one conversation share. */
export class StoredMemory extends Memory {
  readonly #path: string;
  readonly #appended: () => string;

  constructor(sessionId: string) {
    super();
    this.#path = homePath('sessions', `${safeName(sessionId)}.jsonl`);
    this.#appended = tailOf(this.#path);
  }

  /** Takes in what has been appended since the last time, by this process or another. */
  catchUp(): this {
    for (const event of parseRecords<Stored>(this.#appended())) super.add(event.agent, event);
    return this;
  }

  override add(agent: string | undefined, event: MemoryEvent): void {
    appendRecord(this.#path, { ...event, agent } satisfies Stored);
    this.catchUp();
  }
}
