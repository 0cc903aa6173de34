// What one agent of a conversation has seen and done, built up from events.
import type { LineRange } from '../facts/call.ts';
import { widened, without } from '../facts/ranges.ts';

/** A digest that the agent was given. */
export interface Given {
  rule: string;
  /** A hash of the call. */
  key: string;
  savedChars: number;
  /** The name of the saved original's file. */
  original?: string;
}

/** Lines by absolute path. */
export type Places = Record<string, number[]>;

export type MemoryEvent =
  | { type: 'digested'; given: Given; file?: { path: string; totalLines: number; unread: LineRange[] } }
  | { type: 'read'; path: string; range: LineRange; totalLines: number; whole: boolean }
  | { type: 'edited'; path: string; addedLines: number; whole: boolean }
  | { type: 'ran' }
  | { type: 'worked'; failed: boolean }
  | { type: 'retired'; given: Given; read?: { path: string; range: LineRange } }
  | { type: 'rewritten' }
  | { type: 'withdrawn'; key: string; path?: string }
  | { type: 'pointed'; by: 'search' | 'failure'; places: Places }
  | { type: 'regretted'; rule: string; chars: number };

export interface FileView {
  edited?: boolean;
  /** Set once a Read has asked for all of it. */
  askedWhole?: boolean;
  /** Set while there are lines that a digest kept from the agent. `totalLines` counts as Read does. */
  hidden?: { given: Given; totalLines: number; unread: LineRange[] };
  /** Lines that the agent once read, and that have since been retired. */
  retired?: { given: Given; lines: LineRange[] };
  /** Set if Claude Code no longer knows that the file was read, because skim has rewritten the history. */
  forgotten?: boolean;
}

export interface Tally {
  savedChars: number;
  regrets: number;
  regrettedChars: number;
}

export class AgentMemory {
  readonly files = new Map<string, FileView>();
  /** By the name of the saved original. */
  readonly originals = new Map<string, Given>();
  /** By the call's hash: the digests given since the last edit or command. */
  readonly fresh = new Map<string, Given>();
  readonly tallies = new Map<string, Tally>();
  readonly pointed: { search: Places; failure: Places } = { search: {}, failure: {} };
  /** In a row. The main agent's count is the conversation's. */
  workerFailures = 0;

  #file(path: string): FileView {
    if (!this.files.has(path)) this.files.set(path, {});
    return this.files.get(path)!;
  }

  #tally(rule: string): Tally {
    if (!this.tallies.has(rule)) this.tallies.set(rule, { savedChars: 0, regrets: 0, regrettedChars: 0 });
    return this.tallies.get(rule)!;
  }

  #give(given: Given): void {
    this.#tally(given.rule).savedChars += given.savedChars;
    if (given.original) this.originals.set(given.original, given);
  }

  apply(event: MemoryEvent): void {
    switch (event.type) {
      case 'digested': {
        const { given, file } = event;
        this.fresh.set(given.key, given);
        this.#give(given);
        if (file)
          Object.assign(this.#file(file.path), {
            askedWhole: true,
            retired: undefined,
            forgotten: false,
            hidden: file.unread.length > 0 ? { given, ...file } : undefined,
          });
        return;
      }
      case 'read': {
        const view = this.#file(event.path);
        view.askedWhole ||= event.whole;
        view.forgotten = false;
        const pastTheEnd: LineRange = [event.totalLines + 1, Infinity];
        if (view.retired) view.retired.lines = [event.range, pastTheEnd].reduce(without, view.retired.lines);
        if (!view.hidden) return;
        const { totalLines } = event;
        // If something other than an Edit has changed the file's length, what was read before could be anywhere.
        const before: LineRange[] = view.hidden.totalLines === totalLines ? view.hidden.unread : [[1, totalLines]];
        const unread = [event.range, pastTheEnd].reduce(without, before);
        view.hidden = unread.length > 0 ? { ...view.hidden, totalLines, unread } : undefined;
        return;
      }
      case 'edited': {
        const view = this.#file(event.path);
        view.edited = true;
        this.fresh.clear();
        view.forgotten = false;
        if (event.whole) view.hidden = view.retired = undefined;
        if (view.retired) view.retired.lines = widened(view.retired.lines, event.addedLines);
        if (!view.hidden) return;
        view.hidden.totalLines += event.addedLines;
        view.hidden.unread = widened(view.hidden.unread, event.addedLines);
        return;
      }
      case 'retired': {
        const { given, read } = event;
        this.fresh.delete(given.key);
        this.#give(given);
        if (!read) return;
        const view = this.#file(read.path);
        const lines = [...without(view.retired?.lines ?? [], read.range), read.range];
        view.retired = { given, lines: lines.sort(([a], [b]) => a - b) };
        return;
      }
      case 'rewritten':
        for (const view of this.files.values()) view.forgotten = true;
        return;
      case 'withdrawn':
        this.fresh.delete(event.key);
        if (event.path) this.#file(event.path).hidden = undefined;
        return;
      case 'worked':
        this.workerFailures = event.failed ? this.workerFailures + 1 : 0;
        return;
      case 'ran':
        return this.fresh.clear();
      case 'pointed':
        this.pointed[event.by] = event.places;
        return;
      case 'regretted':
        this.#tally(event.rule).regrets++;
        this.#tally(event.rule).regrettedChars += event.chars;
    }
  }
}

/** A conversation's memory, which lasts as long as the process. */
export class Memory {
  readonly #agents = new Map<string, AgentMemory>();

  /** The main conversation has no id. */
  of(agentId = ''): AgentMemory {
    if (!this.#agents.has(agentId)) this.#agents.set(agentId, new AgentMemory());
    return this.#agents.get(agentId)!;
  }

  add(agentId: string | undefined, event: MemoryEvent): void {
    this.of(agentId).apply(event);
  }
}
