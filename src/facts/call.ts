// A tool call as every route hands it to the pipeline.
export type Phase = 'call' | 'result' | 'aged';

/** First and last line, 1-based and inclusive. */
export type LineRange = [start: number, end: number];

export interface Result {
  /** All of the output that is known, without the host's exit-code line and notices. A whole file is unnumbered. */
  text: string;
  /** How many characters the agent would see without skim. */
  shownChars: number;
  failed: boolean;
  exitCode?: number;
  /** Set if the host would show less than `text`. */
  cut?: boolean;
  /** Set if the host has deleted a part of the output, so that `text` is not all of it. */
  partial?: boolean;
  /** Set if `text` is only the host's stand-in for something that skim cannot see or trust. It is never digested. */
  isOpaque?: boolean;
  /** What the host itself added, such as "Shell cwd was reset". It survives a digest. */
  notices?: string;
  /** Where `text` is already saved, in a place that the agent can read. */
  savedAt?: string;
  /** For output too large to hold, of which `text` is a sample: the size of all of it. */
  totalChars?: number;
  totalLines?: number;
  /** Set if only this much of the output's start could be saved. */
  savedBytes?: number;
  /** For an old result that is already a digest: the line that leads to its original. */
  closingLine?: string;
  /** For a Read: the lines that the host shows, the file's count of them, and whether `text` is the whole file. */
  read?: { range: LineRange; totalLines: number; whole: boolean };
}

/** What has happened since an old result was given. */
export interface Aged {
  /** The model's turns since. */
  turns: number;
  /** Whether a file that the call names has been edited since. */
  edited: boolean;
  /** The turns since the latest edit of such a file, before or after the call. */
  turnsSinceEdit?: number;
  /** Whether its lines have been read or written again, or its command has been run again. */
  superseded: boolean;
  /** What Claude Code keeps with the result, and deletes if the result is replaced. */
  attached: string[];
}

/** The old results that would be retired together, and when. */
export interface Batch {
  asked: boolean;
  cacheExpired: boolean;
  freedTokens: number;
  paybackTurns: number;
}

export interface Call {
  phase: Phase;
  tool: string;
  input: Record<string, unknown>;
  /** The folder in which the call starts. */
  cwd: string;
  id?: string;
  /** Set in a subagent. */
  agentId?: string;
  /** The user's latest prompt. It is never stored. */
  prompt?: string;
  model?: string;
  contextTokens?: number;
  /** Absent in the `call` phase. */
  result?: Result;
  /** These two are set in the `aged` phase. */
  aged?: Aged;
  batch?: Batch;
}

/** A field of the call's input, if it is text. */
export function inputText(call: Call, name: string): string | undefined {
  const value = call.input[name];
  return typeof value === 'string' ? value : undefined;
}
