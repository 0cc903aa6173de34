import type { Prices } from '../cost/prices.ts';
import type { runSteps } from '../digest/run-steps.ts';
import type { Call, Result } from '../facts/call.ts';
import type { Facts } from '../facts/catalog.ts';
import type { Policies } from '../policy/types.ts';
import type { Cache } from '../store/cache.ts';
import type { Entry, Route } from '../store/ledger.ts';
import type { Memory } from '../store/memory.ts';
import type { Original } from '../store/originals.ts';
import type { Choice } from '../worker/transports/transport.ts';

/** All that the pipeline knows of the outside. Each route supplies its own; tests and replays touch no store. */
export interface World {
  route: Route;
  policies: Policies;
  env: Record<string, string | undefined>;
  prices: () => Prices;
  memory: Memory;
  cache?: Cache;
  /** A file's text, or undefined if it cannot or may not be read. */
  readFile: (path: string) => string | undefined;
  /** Where the agent will be able to read an original, once it is saved. */
  originalOf: (text: string) => Original;
  /** What the user's permission rules say of a call: `allow`, `ask`, `deny` or `unknown`. Absent outside Claude Code. */
  verdict?: (tool: string, input: Call['input']) => Promise<string>;
  /** Whether another hook or mod may refuse this tool's calls or change their results. */
  isGuarded?: (tool: string) => Promise<boolean>;
  /** What the host makes of a digest, where it adds to it. */
  asShown?: (digest: string) => string;
  /** For a digest in the `call` phase: what the call would return, if the user's rules let it run unasked. */
  preview?: (call: Call) => Promise<Result | undefined>;
  /** Stands in for the usual run of a rule's steps, where the output is too large for that. */
  runSteps?: typeof runSteps;
  /** The way to the worker's model. Absent where no model may be called. */
  transport?: (model: string, env: World['env']) => Promise<Choice>;
  /** Told before a long wait, by a route that would otherwise take skim for hung. */
  needs?: (ms: number) => void;
  /** False tries the rules with no time limit, which takes a thread each time. */
  isTimed?: boolean;
  record: (entry: Entry) => void;
  /** Told of each fault of skim's own. */
  report: (message: string) => void;
  /** Changes the facts, for a policy's test. */
  amendFacts?: (facts: Facts) => Facts;
}
