import { readFileSync } from 'node:fs';
import { homePath } from './home.ts';
import { parseIfWhole, writePrivate } from './private-files.ts';

/** JSON values by key. A key's parts (content, language, format version) are hashed, so they may be long. */
export interface Cache {
  get<T>(key: string[]): T | undefined;
  set(key: string[], value: unknown): void;
}

export function hashOf(parts: string[]): string {
  // Loaded late, since a short pipe needs no hash and would wait several milliseconds for it.
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex');
}

const pathOf = (key: string[]): string => homePath('cache', `${hashOf(key).slice(0, 32)}.json`);

/** A cache that cannot be read or written only costs time, so its faults are misses. */
export const diskCache: Cache = {
  get<T>(key: string[]) {
    try {
      return parseIfWhole<{ cached?: T }>(readFileSync(pathOf(key), 'utf8'))?.cached;
    } catch {
      return undefined;
    }
  },
  set(key, value) {
    try {
      writePrivate(pathOf(key), JSON.stringify({ cached: value }));
    } catch {}
  },
};

/** Holds the latest values, for as long as the process lasts. */
export function memoryCache(most: number): Cache {
  const values = new Map<string, string>();
  return {
    get: <T>(key: string[]) => parseIfWhole<T>(values.get(hashOf(key))),
    set(key, value) {
      values.set(hashOf(key), JSON.stringify(value));
      if (values.size > most) values.delete(values.keys().next().value!);
    },
  };
}
