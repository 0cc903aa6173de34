import { plural } from '../../facts/text.ts';
import type { ClustersOptions } from '../../generated/policy.ts';
import { sizeOf, sum } from '../listing/text.ts';
import type { DigestContext } from '../types.ts';
import { filesOf, inOrder } from './files.ts';
import type { Hit } from './hits.ts';
import type { Query } from './query.ts';
import { renderMatches, renderWhole } from './render.ts';
import { addSymbols } from './symbols.ts';

/** The hits of a search, grouped by file, in at most `room` characters. */
export async function clustersOf(
  hits: Hit[],
  query: Query,
  options: ClustersOptions,
  room: number,
  digestContext: DigestContext,
): Promise<string[]> {
  const { words } = query;
  const files = filesOf(hits, words);
  const matches = sum(files, (file) => file.matches.length);
  const total = plural(matches, 'match', 'matches') + (files[0]!.path ? ` in ${plural(files.length, 'file')}` : '');
  const context = hits.length - matches;
  if (context > 0) {
    // A search with context is a way to read code, so the code stays if it can.
    const whole = [total, ...renderWhole(inOrder(files))];
    if (sizeOf(whole) <= Math.min(options.contextChars, room)) return whole;
  }
  await addSymbols(inOrder(files), query, digestContext);
  const head = context > 0 ? `${total} [… ${plural(context, 'line')} of context]` : total;
  const maxChars = Math.min(options.maxChars, room) - head.length - 1;
  const layout = { chars: Math.min(options.chars, maxChars), maxChars, width: options.width, words };
  return [head, ...renderMatches(inOrder(files.filter((file) => file.matches.length > 0)), layout)];
}
