// The saved original, written as the output arrives.
import { accessSync, closeSync, constants, mkdirSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { originalPath } from '../../store/originals.ts';
import { createPrivate } from '../../store/private-files.ts';
import { sessionNote } from '../../store/session-note.ts';
import { bounds } from '../../store/sweep.ts';

/** Inside Claude Code the plugin names a folder that the agent can read without a prompt. */
function chosenFolder(): string | undefined {
  const sessionId = process.env.CLAUDE_CODE_SESSION_ID;
  const dir = sessionId && sessionNote(sessionId).originalsDir;
  if (!dir) return undefined;
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    accessSync(dir, constants.W_OK);
    return resolve(dir);
  } catch {
    return undefined;
  }
}

export class Spool {
  /** The bytes that are safely in the file. */
  size = 0;
  /** Set once bytes have been left out, because the file has reached the store's bound. */
  isShort = false;
  readonly #largest: number;
  #path?: string;
  #descriptor?: number;

  constructor(largest = bounds.runs.megabytes * 2 ** 20) {
    this.#largest = largest;
  }

  get path(): string {
    return (this.#path ??= originalPath(chosenFolder()));
  }

  get isOpen(): boolean {
    return this.#descriptor !== undefined;
  }

  /** Creates the file the first time, and returns its descriptor. */
  open(): number {
    return (this.#descriptor ??= createPrivate(this.path));
  }

  add(chunk: Buffer): void {
    const part = chunk.subarray(0, this.#largest - this.size);
    writeFileSync(this.open(), part);
    this.size += part.length;
    this.isShort ||= part.length < chunk.length;
  }

  /** What was saved. Each chunk lasts until the next is asked for. */
  *chunks(): Generator<Buffer> {
    const file = openSync(this.path, 'r');
    const buffer = Buffer.allocUnsafe(1 << 20);
    try {
      for (let left = this.size, length = 1; left > 0 && length > 0; left -= length) {
        length = readSync(file, buffer, 0, Math.min(left, buffer.length), null);
        yield buffer.subarray(0, length);
      }
    } finally {
      closeSync(file);
    }
  }

  discard(): void {
    if (this.#descriptor === undefined) return;
    closeSync(this.#descriptor);
    this.#descriptor = undefined;
    rmSync(this.path, { force: true });
  }
}
