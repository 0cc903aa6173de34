// A repository's policy is someone else's text until the user pins its hash.
import { basename } from 'node:path';
import { hashOf } from '../../store/cache.ts';
import { trustPath } from '../../store/home.ts';
import { parseIfWhole, readIfPresent, writePrivate } from '../../store/private-files.ts';
import type { Source } from '../types.ts';

interface Pins {
  version: 1;
  /** By the root of the repository. */
  hashes: Record<string, string>;
}

const readPins = (): Pins['hashes'] => parseIfWhole<Pins>(readIfPresent(trustPath()))?.hashes ?? {};

const hashOfPolicy = (sources: Source[]): string => hashOf(sources.flatMap(({ file, text }) => [basename(file), text]));

export const isTrusted = (root: string, sources: Source[]): boolean => readPins()[root] === hashOfPolicy(sources);

export function trust(root: string, sources: Source[]): void {
  const pins: Pins = { version: 1, hashes: { ...readPins(), [root]: hashOfPolicy(sources) } };
  writePrivate(trustPath(), `${JSON.stringify(pins, null, 2)}\n`);
}
