// Finds and reads policy files. Parsing is slow, so the build does it for the files that ship and a cache for the rest.
import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { once } from '../../facts/once.ts';
import { formatStamp } from '../../generated/names.ts';
import { diskCache } from '../../store/cache.ts';
import { distDir } from '../../store/installed.ts';
import { errorCode, namesIn, parseIfWhole, readIfPresent } from '../../store/private-files.ts';
import type { Compiled, Source } from '../types.ts';
import type { Format } from './compile.ts';

const largestBytes = 1 << 20;

/** Compiled policies by their text, less their tests. */
export const seedPath = join(distDir, 'policies.json');
const seed = once(() => new Map(parseIfWhole<[string, Compiled][]>(readIfPresent(seedPath))));

export const isPolicyName = (name: string): boolean => /^[^.].*\.ya?ml$/i.test(name);

export const policyFilesIn = (dir: string): string[] =>
  namesIn(dir)
    .filter(isPolicyName)
    .map((name) => join(dir, name));

async function compiled(text: string, format: Format, withTests: boolean): Promise<Compiled> {
  const seeded = format === 'policy' && !withTests && seed().get(text);
  if (seeded) return seeded;
  const key = [format, formatStamp, text];
  const known = diskCache.get<Compiled>(key);
  if (known) return known;
  const fresh = (await import('./compile.ts')).compile(text, format);
  if (fresh.problems.length === 0) diskCache.set(key, fresh);
  return fresh;
}

export async function readSource(file: string, layer: Source['layer'], withTests = false): Promise<Source> {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (stats.size > largestBytes) throw new Error('it is larger than 1 MB');
    const text = readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
    if (text.includes('\uFFFD') && !isUtf8(readFileSync(file)))
      throw new Error('it is not UTF-8 text: save it as UTF-8');
    return { file, layer, text, ...(await compiled(text, layer === 'config' ? 'config' : 'policy', withTests)) };
  } catch (error) {
    const cause = errorCode(error) === 'ENOENT' ? 'there is no such file' : (error as Error).message;
    return { file, layer, text: '', ...(await import('./compile.ts')).refused(`cannot be read: ${cause}`) };
  }
}
