// What the mod and its Node child say to each other, as one JSON value a line.

/** A tool's result, as Claude Code reports it. */
export interface HostResult {
  /** What the model would read. */
  text: string;
  isError?: boolean;
  /** The tool's own record. */
  result?: unknown;
}

export interface Conversation {
  sessionId: string;
  cwd: string;
  transcriptPath?: string;
  model?: string;
  contextTokens?: number;
  prompt?: string;
}

export interface ToolCall {
  id?: string;
  tool: string;
  input: Record<string, unknown>;
  agentId?: string;
}

/** What to do about a call that has not run yet. */
export interface Plan {
  deny?: string;
  /** A result of at most this many characters cannot change, so the mod need not wait for `after`. */
  floor: number;
  /** For Bash: whether a failure should end with its true last lines. */
  keepsEnd?: boolean;
  /** For Edit: a file that the agent has read, of which Claude Code must be reminded. */
  forgotten?: string;
  /** Set if the plan holds for other calls of this tool as well: until one of `paths` changes, and not for a command that matches the regex. */
  stands?: { paths: string[]; exceptFor: string };
}

/** A result as it stands in the conversation. */
export interface PastResult extends Pick<ToolCall, 'tool' | 'input'> {
  id: string;
  /** The model's turn that made the call, from 1. */
  turn: number;
  text: string;
  isError: boolean;
  /** Set if it cannot be replaced without loss, as when it holds an image. */
  isOpaque: boolean;
  /** What Claude Code keeps with it, and deletes if it is replaced. */
  attached: string[];
}

export interface Past {
  turns: number;
  results: PastResult[];
}

interface History {
  conversation: Conversation;
  past: Past;
  cache: { expired: boolean; ttl: '5m' | '1h' };
}

export interface Standing {
  /** Whether the policies retire old results unasked. */
  isDue: boolean;
  /** For the screen. */
  line?: string;
}

/** Each request by name: what it carries, and what answers it. */
export interface Requests {
  start: [{ conversation: Conversation; hostVersion: string }, object];
  before: [{ conversation: Conversation; call: ToolCall }, Plan];
  /** With `isStored` the result has gone on already, and is only taken note of. */
  after: [{ conversation: Conversation; call: ToolCall; result: HostResult; isStored?: boolean }, { text?: string }];
  /** The text that `after` gave did not reach the model. */
  withdraw: [{ conversation: Conversation; call: ToolCall }, object];
  /** Changes nothing. `nothing` says why `/skim compact` would retire no result. */
  survey: [History, { now: Standing; onceExpired: Standing; mayBeDue: boolean; nothing?: string }];
  retire: [History & { asked: boolean }, { texts: [id: string, text: string][]; line: string; entries: object[] }];
  /** Claude Code has taken the texts that `retire` gave, so its entries count. */
  retired: [{ conversation: Conversation; entries: object[] }, object];
}

/** What the child may ask of Claude Code while it works on a request. */
export interface Services {
  /** The verdict of the user's permission rules. */
  check: [{ tool: string; input: Record<string, unknown> }, string];
  complete: [
    { model: string; prompt: string; maxTokens: number; timeoutMs: number },
    { text?: string; failure?: string; usage?: unknown; model?: string },
  ];
}

export type ToChild =
  | { id: number; name: keyof Requests; request: unknown; canServe: boolean }
  | { id: number; served: unknown; failure?: string };

export interface FromChild {
  /** Absent on a message that is about all requests. */
  id?: number;
  reply?: unknown;
  service?: { name: keyof Services; request: unknown };
  /** The child is not hung: it needs up to this much longer. */
  waitMs?: number;
  /** For the user's screen. */
  notice?: string;
}
