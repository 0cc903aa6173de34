import type { Change } from '../host/install/plan.ts';
import { shortPath } from './format.ts';

/** Makes each change and says so; for a dry run, only says so. */
export function carryOut(changes: Change[], dryRun = false): void {
  for (const { what, path, make } of changes) {
    if (!dryRun) make();
    console.log(`${dryRun ? 'would' : 'done:'} ${what} ${shortPath(path)}`);
  }
}
