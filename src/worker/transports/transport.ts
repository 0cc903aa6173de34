export type Env = Record<string, string | undefined>;

export interface Request {
  model: string;
  prompt: string;
  maxTokens: number;
  timeoutMs: number;
}

/** A failure may have a cost too. */
export interface Answer {
  text?: string;
  failure?: string;
  /** As the Messages API reports it. */
  usage?: unknown;
  /** The model that an alias stood for. */
  model?: string;
  /** Set if the transport prices the call itself. */
  usd?: number;
}

export interface Transport<Name = 'host' | 'api' | 'cli'> {
  name: Name;
  send(request: Request): Promise<Answer>;
}

/** A transport, or why there is none. */
export type Choice<Name = Transport['name']> = Transport<Name> | { name?: undefined; reason: string };

export const timedOut = ({ timeoutMs }: Request): Answer => ({ failure: `no reply in ${timeoutMs / 1000} s` });
