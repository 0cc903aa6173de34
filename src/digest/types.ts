import type { Aged, LineRange } from '../facts/call.ts';
import type { Notes, Question, Task } from '../facts/notes.ts';
import type { Cache } from '../store/cache.ts';

export type { LineRange };

/** What the conversation already points at. */
export interface Focus {
  /** Identifiers in the user's prompt. */
  names: string[];
  /** Lines of this file that the last search hit, or that stand in the last failure's trace. */
  lines: number[];
}

export interface DigestContext {
  tool: string;
  /** The tool's own input, such as a Grep call's `pattern` and `path`. */
  input: Record<string, unknown>;
  /** The text to digest, untouched. */
  text: string;
  /** The command whose output this is, less wrappers such as `npx`. Absent if several commands wrote it. */
  argv?: string[];
  exitCode?: number;
  cwd: string;
  /** Set when the text is one whole file (a Read, or `cat`): all of it, unnumbered, also past the host's cap. */
  file?: { path: string; content: string };
  focus: Focus;
  /** The most that the host would show of a result of this kind. */
  hostLimit: number;
  /** The most that a finished digest may take: `hostLimit`, or about 3,800 where the host shows only a preview. */
  room: number;
  /** The content of a file that the output names, or undefined if it cannot or may not be read. */
  readFile: (path: string) => Promise<string | undefined> | string | undefined;
  cache?: Cache;
  /** The cheap model, and what this text is to it. It gives no notes if it may not be asked, would not pay, or fails. */
  worker?: { task: Task; ask(question: Question): Promise<Notes | undefined> };
  /** For an old result: what has happened since, and whether the text is already a digest. */
  aged?: Aged & { isDigest: boolean };
}

export interface Digest {
  /** Without the closing line that says where the original is. */
  text: string;
  /** Set if no step but `clean` changed anything. */
  isOnlyCleaned?: boolean;
  /** Set for a digest of `context.file` that gives its line numbers, so that the file itself is the original. */
  map?: { shown: LineRange[]; cached: boolean };
}
