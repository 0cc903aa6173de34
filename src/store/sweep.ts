// Keeps skim's own folder bounded in age and size.
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { homePath } from './home.ts';
import { namesIn, writePrivate } from './private-files.ts';

const dayMs = 86_400_000;
const intervalMs = 600_000;

export const bounds = {
  runs: { days: 7, megabytes: 2048 },
  cache: { days: 30, megabytes: 100 },
  sessions: { days: 90, megabytes: 100 },
  ledger: { days: 400, megabytes: 200 },
};

export type Folder = keyof typeof bounds;

/** Newest first. */
export function filesIn(folder: Folder): { path: string; size: number; ageMs: number }[] {
  const dir = homePath(folder);
  const files = namesIn(dir).flatMap((name) => {
    const stats = statSync(join(dir, name), { throwIfNoEntry: false });
    return stats?.isFile() ? { path: join(dir, name), size: stats.size, ageMs: Date.now() - stats.mtimeMs } : [];
  });
  return files.sort((a, b) => a.ageMs - b.ageMs);
}

export function sweep(): void {
  for (const [folder, { days, megabytes }] of Object.entries(bounds)) {
    let total = 0;
    for (const [index, { path, size, ageMs }] of filesIn(folder as Folder).entries()) {
      total += size;
      const isAbandoned = path.endsWith('.tmp') && ageMs > intervalMs;
      // The newest file is the one that a digest has just pointed at.
      const isOver = index > 0 && total > megabytes * 2 ** 20;
      if (ageMs > days * dayMs || isOver || isAbandoned) rmSync(path, { force: true });
    }
  }
}

/** Sweeps at most every ten minutes. Call it when nobody is waiting. It never throws. */
export function sweepIfDue(): void {
  try {
    const stamp = homePath('swept');
    if (Date.now() - (statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0) < intervalMs) return;
    writePrivate(stamp, '');
    sweep();
  } catch {
    // A store that cannot be written does not grow either.
  }
}
