import { statSync } from 'node:fs';
import { findOutline } from '../digest/outline/outline.ts';
import { renderMap } from '../digest/outline/render/map.ts';
import { flatten } from '../digest/outline/symbols.ts';
import type { Outline } from '../digest/outline/types.ts';
import { stepDefaults } from '../generated/step-defaults.ts';
import { diskCache } from '../store/cache.ts';
import { largestTextBytes, readText } from '../store/read-text.ts';

function whyUnread(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return 'there is no such file';
  if (!stats.isFile()) return 'it is not a regular file';
  return stats.size > largestTextBytes ? `it is over ${largestTextBytes >> 20} MB` : 'it cannot be read';
}

function toJson({ language, lines, symbols }: Outline): string {
  const flat = flatten(symbols).map(({ name, kind, start, end }) => ({ name, kind, start, end }));
  return JSON.stringify({ language, lines, symbols: flat });
}

export default async function map(path: string, { json }: { json?: boolean }): Promise<number> {
  const failure = (why: string) => new Error(`no map of ${path}: ${why}`);
  const content = readText(path);
  if (content === undefined) throw failure(whyUnread(path));
  const found = await findOutline(path, content, diskCache);
  if (!found.outline) throw failure(found.why);
  const text = json ? toJson(found.outline) : renderMap(found.outline, content, stepDefaults.map)?.text;
  if (!text) throw failure('it does not fit in the size of a map');
  console.log(text);
  return 0;
}
