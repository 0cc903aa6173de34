import { isBinary } from '../../facts/text.ts';
import type { Cache } from '../../store/cache.ts';
import { isOverrun } from './overrun.ts';
import { languageOf } from './recognise.ts';
import { flatten } from './symbols.ts';
import type { Outline } from './types.ts';

/** Raise this with any change to what an outline holds, so that cached ones are not used. */
const formatVersion = '4';

/** Code takes far more memory for its size than a format of which only the shape is kept. */
const maxChars = { code: 5_000_000, shape: 20_000_000 };
const maxCachedSymbols = 20_000;

/** As `outlineOf`, and whether the cache had it; or why there is none. */
export async function findOutline(
  path: string,
  content: string,
  cache?: Cache,
): Promise<{ outline: Outline; cached: boolean } | { outline?: undefined; why: string }> {
  if (isBinary(content)) return { why: 'it is not UTF-8 text' };
  const language = languageOf(path, content);
  if (!language) return { why: 'neither its name nor a shebang gives a language that skim knows' };
  const limit = language.read ? maxChars.shape : maxChars.code;
  if (content.length > limit) return { why: `it has over ${limit / 1e6} million characters` };
  const key = ['outline', formatVersion, language.name, content];
  const known = cache?.get<Outline>(key);
  if (known) return { outline: known, cached: true };
  try {
    const outline = await (await import('./make.ts')).makeOutline(language, content);
    if (!outline) return { why: `read as ${language.name}, it has nothing to list` };
    if (flatten(outline.symbols).length <= maxCachedSymbols) cache?.set(key, outline);
    return { outline, cached: false };
  } catch (error) {
    if (isOverrun(error)) return { why: `reading it as ${language.name} takes too long` };
    throw error;
  }
}

/** A file's symbols and their ranges; undefined if no honest map can be made. */
export const outlineOf = async (path: string, content: string, cache?: Cache): Promise<Outline | undefined> =>
  (await findOutline(path, content, cache)).outline;
