// What skim does between turns: it keeps its line on the screen current, and has old results retired.
import type { Timer } from './child.ts';
import { ask, type Host } from './link.ts';
import { mostRows, pastOf, type Row, type Sent, withTexts } from './past.ts';
import type { Conversation, Requests, Standing } from './protocol.ts';

export interface Session {
  host: Host;
  conversation(): Promise<Conversation>;
  rows(): Promise<readonly Row[]>;
  sent(): Promise<readonly Sent[]>;
  /** Undefined before the first response, and on versions that do not say. */
  cache(): Promise<{ isWarm: boolean; expiresAt?: number; ttl: '5m' | '1h'; recacheTokens?: number } | undefined>;
  /** Only while the hook that made this session is running: later, Claude Code would skip skim's answer. */
  compact(): Promise<unknown>;
  /** Runs `/compact`, which reaches skim's answer from a timer too. */
  runCompact(): Promise<unknown>;
  redraw(): void;
}

/** The instructions by which skim knows a compaction of its own. */
export const retiring = 'skim: retire old results';

/** Where Claude Code does not say, the cache is taken to last as long as any does. */
const longestCacheMs = 3_600_000;
const tooLong = `Nothing was retired: the conversation has ${mostRows} messages or more.`;
const refused = 'Nothing was retired: Claude Code would not start a compaction here.';
export const unchanged = 'Nothing was retired, because of a fault. /skim says more.';

let expiresAt = Infinity;
let latest: Requests['survey'][1] | undefined;
/** Counts turns and conversations, so that the answer to an earlier survey is not taken for the latest. */
let epoch = 0;
let isIdle = true;
let hasScreen = false;
/** What skim has answered a compaction with. Another plugin may yet refuse it. */
let offered: (Requests['retired'][0] & { line: string }) | undefined;
let freed: string | undefined;
let expiry: Timer | undefined;

const standing = (): Standing | undefined => (Date.now() < expiresAt ? latest?.now : latest?.onceExpired);

export const isOnScreen = (): boolean => hasScreen;

export const quietLine = (): string | undefined => standing()?.line;

async function requestOf(session: Session, given?: readonly Row[]): Promise<Requests['survey'][0] | undefined> {
  const [conversation, rows, sent, cache] = await Promise.all([
    session.conversation(),
    given ?? session.rows(),
    session.sent(),
    session.cache(),
  ]);
  // With no `recacheTokens`, the conversation has been rewritten since the last response.
  if (cache) expiresAt = cache.isWarm && cache.recacheTokens !== undefined ? (cache.expiresAt ?? 0) : 0;
  if (rows.length >= mostRows) return undefined;
  return {
    conversation,
    past: pastOf(rows, sent),
    cache: { expired: Date.now() >= expiresAt, ttl: cache?.ttl ?? '5m' },
  };
}

async function survey(session: Session, rows?: Row[]): Promise<void> {
  const asOf = ++epoch;
  const request = await requestOf(session, rows);
  const reply = request?.past.turns ? await ask(session.host, 'survey', request) : undefined;
  if (asOf !== epoch) return;
  latest = reply;
  expiry?.cancel();
  const leftMs = expiresAt - Date.now();
  expiry = leftMs > 0 && leftMs < Infinity ? session.host.after(leftMs + 100, session.redraw) : undefined;
  session.redraw();
}

/** For a moment at which nothing may wait for the answer. */
function surveyLater(session: Session, ms = 0, rows?: Row[]): void {
  if (hasScreen && isIdle) session.host.after(ms, () => void survey(session, rows).catch(() => {}));
}

/** Without a screen there is no line to draw, and Claude Code lets no plugin start a compaction unasked. */
export function started(session: Session, isInteractive: boolean): void {
  hasScreen = isInteractive;
  surveyLater(session);
}

/** A start, a resume, `/clear` or a compaction. `idleSeconds` and `hasExpired` are known for a resume. */
export async function opened(session: Session, source: string, idleSeconds = 0, hasExpired = false): Promise<void> {
  epoch++;
  latest = undefined;
  session.redraw();
  expiresAt = hasExpired || source === 'compact' ? 0 : Date.now() + longestCacheMs - idleSeconds * 1000;
  const taken = source === 'compact' ? offered : undefined;
  offered = undefined;
  freed = taken?.line;
  if (taken) await ask(session.host, 'retired', taken, false);
  // Claude Code still lists the rows from before. After a compaction or `/clear` there is nothing to retire in any case.
  if (source === 'compact' || source === 'clear') surveyLater(session, 0, []);
  else if (source !== 'startup') surveyLater(session, 1000);
}

export function turnStarted(): void {
  isIdle = false;
  expiresAt = Infinity;
}

/** Tells the user what was freed, once Claude Code has drawn the conversation again. */
async function announce(session: Session, compaction: Promise<unknown>): Promise<void> {
  await compaction.finally(() => (offered = undefined));
  if (freed) session.host.show(freed);
  freed = undefined;
}

export const isDue = (): boolean => isIdle && standing()?.isDue === true;

export async function retireNow(session: Session): Promise<void> {
  latest = undefined;
  await announce(session, session.compact()).catch(() => {});
}

/** The turn waits only if a retirement could follow. After an interruption or an error, that is left to the next prompt. */
export async function turnEnded(session: Session, isAnswer: boolean): Promise<void> {
  isIdle = true;
  expiresAt = Date.now() + longestCacheMs;
  if (!isAnswer || !hasScreen || latest?.mayBeDue === false) return surveyLater(session);
  await survey(session);
  if (isDue()) await retireNow(session);
}

/** One command cannot run another, and nothing says when this one has ended. */
async function compactLater(session: Session): Promise<unknown> {
  for (let waitMs = 0; ; waitMs = waitMs * 2 + 1) {
    await new Promise<void>((resolve) => session.host.after(waitMs, resolve));
    try {
      return await session.runCompact();
    } catch (error) {
      if (waitMs > 1000) throw error;
    }
  }
}

/** `/skim compact`. Returns what to say at once. */
export async function askedToRetire(session: Session): Promise<string | undefined> {
  const request = await requestOf(session);
  if (!request) return tooLong;
  const reply = await ask(session.host, 'survey', request);
  if (!reply || reply.nothing) return reply?.nothing ?? unchanged;
  announce(session, compactLater(session)).catch(() => session.host.show(refused));
  return hasScreen
    ? undefined
    : `Under -p, Claude Code may leave before this is done. \`/compact ${retiring}\` always finishes.`;
}

/** Skim's answer to its own compaction. */
export async function retired<T extends Row>(session: Session, rows: readonly T[], asked: boolean) {
  const request = await requestOf(session, rows);
  if (!request) return { skip: tooLong };
  const reply = await ask(session.host, 'retire', { ...request, asked });
  if (!reply?.texts.length) return { skip: reply?.line ?? unchanged };
  offered = { conversation: request.conversation, entries: reply.entries, line: reply.line };
  return { messages: withTexts(rows, new Map(reply.texts)) };
}
