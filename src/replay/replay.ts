// Plays transcripts through the pipeline. It reads nothing else, writes nothing and calls no model.
import type { Prices } from '../cost/prices.ts';
import { promptTokens, usageOf } from '../cost/usage.ts';
import type { World } from '../pipeline/world.ts';
import { dryWorld } from '../pipeline/worlds.ts';
import type { Policies } from '../policy/types.ts';
import { memoryCache } from '../store/cache.ts';
import { parseIfWhole } from '../store/private-files.ts';
import { Books } from './books.ts';
import { linesOf, type Transcript } from './files.ts';
import { localPath } from './recorded.ts';
import { entryOf, type Happening, textOf } from './records.ts';
import { Thread } from './thread.ts';

export interface Setup {
  policies: Policies;
  prices: Prices;
  onBytes?: (count: number) => void;
}

const mostFaults = 20;
const uuidChars = 36;

/** The same file is often read in many conversations. */
const cache = memoryCache(500);

function worldOf({ policies, prices }: Setup, session: string, cwd: string, { faults }: Books): World {
  // A digest names its original, so the path must be as long as it would be.
  const path = `/home/user/.claude/projects/${cwd.replace(/\W/g, '-')}/${session}/tool-results/skim-original.txt`;
  const settings = { ...policies.settings, disabled: false, dry_run: false };
  return dryWorld(
    'replay',
    { ...policies, root: cwd, settings },
    {
      prices: () => prices,
      cache,
      isTimed: policies.sources.some(({ layer }) => layer === 'repo' || layer === 'user' || layer === 'config'),
      originalOf: () => ({ path, save: () => {} }),
      report: (message) =>
        (faults.has(message) || faults.size < mostFaults) && faults.set(message, (faults.get(message) ?? 0) + 1),
    },
  );
}

/** Where a subagent's records are copied into its parent's, its last turn is known only from its report. */
async function endSubagent(threads: Map<string | undefined, Thread>, report: Happening, cwd: string): Promise<void> {
  const { agentId, usage, content } = Object(report.type === 'result' && report.result);
  const thread = typeof agentId === 'string' && usage ? threads.get(agentId) : undefined;
  if (!thread?.lastTurn) return;
  const last = { ...thread.lastTurn, id: '', usage: usageOf(usage), unfinished: true, chars: textOf(content).length };
  if (promptTokens(last.usage) !== promptTokens(thread.lastTurn.usage))
    await thread.take({ type: 'reply', ...last, calls: [] }, cwd);
  thread.end();
}

/** A fork, a resume or a second copy of a transcript repeats records that were paid for once. */
function isRepeat(uuid: string | undefined, seen: Set<string>): boolean {
  if (uuid?.length !== uuidChars) return false;
  return seen.size === seen.add(uuid).size;
}

async function replayFile(path: string, setup: Setup, books: Books, seen: Set<string>): Promise<void> {
  const threads = new Map<string | undefined, Thread>();
  let session = path;
  let cwd = '/';
  let world: World | undefined;
  for await (const line of linesOf(path, setup.onBytes ?? (() => {}))) {
    if (line?.trim() === '') continue;
    const record = parseIfWhole(line?.trim());
    const entry = entryOf(record);
    if (!entry) books.skipped[record === undefined ? 'torn' : 'unknown']++;
    if (!entry?.happenings.length) continue;
    if (isRepeat(entry.uuid, seen)) {
      books.skipped.repeated++;
      continue;
    }
    session = entry.session ?? session;
    cwd = localPath(entry.cwd ?? cwd);
    world ??= worldOf(setup, entry.session ?? 'session', cwd, books);
    const { agent } = entry;
    if (!threads.has(agent)) threads.set(agent, new Thread(world, agent, (stretch) => books.add(session, stretch)));
    for (const happening of entry.happenings) {
      await endSubagent(threads, happening, cwd);
      await threads.get(agent)!.take(happening, cwd);
    }
  }
  for (const thread of threads.values()) thread.end();
}

export async function replay(transcripts: Transcript[], setup: Setup, books = new Books()): Promise<Books> {
  const seen = new Set<string>();
  for (const { path } of transcripts) await replayFile(path, setup, books, seen);
  return books;
}
