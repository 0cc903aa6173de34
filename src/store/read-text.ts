import { readFileSync, statSync } from 'node:fs';

/** The most text that skim takes in whole. */
export const largestTextBytes = 64 << 20;

/** A regular file's text; undefined if it cannot be read or is over the limit. */
export function readText(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= largestTextBytes ? readFileSync(path, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}
