// The two kinds of world that routes start from.
import { listPrices, loadPrices } from '../cost/prices.ts';
import { once } from '../facts/once.ts';
import type { Policies } from '../policy/types.ts';
import { diskCache } from '../store/cache.ts';
import { appendToLedger, type Route } from '../store/ledger.ts';
import { logFault } from '../store/log.ts';
import { Memory } from '../store/memory.ts';
import { originalOf } from '../store/originals.ts';
import { readText } from '../store/read-text.ts';
import type { World } from './world.ts';

/** The user's rules as far as they can be known without asking Claude Code, whose process is `hostPid`. */
export function presumedRules(cwd: string, hostPid: number): NonNullable<World['verdict']> {
  const load = once(async () => (await import('./presumed-verdict.ts')).presumedVerdict(cwd, hostPid));
  return async (tool, input) => (await load())(tool, input);
}

/** Works on the user's store. */
export const liveWorld = (route: Route, policies: Policies, own: Partial<World> = {}): World => ({
  route,
  policies,
  env: process.env,
  prices: loadPrices,
  memory: new Memory(),
  cache: diskCache,
  readFile: readText,
  verdict: process.env.CLAUDECODE ? presumedRules(process.cwd(), Number(process.env.CLAUDE_PID)) : undefined,
  originalOf,
  transport: async (model, env) => (await import('../worker/transports/choose.ts')).chooseTransport(model, env),
  record: appendToLedger,
  report: logFault,
  ...own,
});

/** Reads and writes nothing. */
export const dryWorld = (route: Route, policies: Policies, own: Partial<World> = {}): World => ({
  route,
  policies,
  env: {},
  prices: () => listPrices,
  memory: new Memory(),
  readFile: () => undefined,
  originalOf: () => ({ path: '~/.claude/skim/runs/skim-original.txt', save: () => {} }),
  record: () => {},
  report: () => {},
  ...own,
});
