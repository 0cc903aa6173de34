import type { Cache } from '../../store/cache.ts';
import { languageOf } from './recognise.ts';
import type { Outline } from './types.ts';

/** Raise this with any change to what an outline holds, so that cached ones are not used. */
const formatVersion = '2';

export const maxChars = 20_000_000;

/** As `outlineOf`, and whether the cache had it. */
export async function findOutline(
  path: string,
  content: string,
  cache?: Cache,
): Promise<{ outline: Outline; cached: boolean } | undefined> {
  if (content.length > maxChars || content.slice(0, 8000).includes('\0')) return undefined;
  const language = languageOf(path, content);
  if (!language) return undefined;
  const key = ['outline', formatVersion, language.name, content];
  const known = cache?.get<Outline>(key);
  if (known) return { outline: known, cached: true };
  const { makeOutline } = await import('./make.ts');
  const outline = await makeOutline(language, content);
  if (outline) cache?.set(key, outline);
  return outline && { outline, cached: false };
}

/** A file's symbols and their ranges; undefined if no honest map can be made. */
export const outlineOf = async (path: string, content: string, cache?: Cache): Promise<Outline | undefined> =>
  (await findOutline(path, content, cache))?.outline;
