import { plural } from '../../../facts/text.ts';
import { shortened } from '../../general/long-line.ts';
import type { Source } from '../source.ts';
import type { Contents } from '../types.ts';
import { stretchesOf } from './stretches.ts';

export const isMinified = ({ text, rows }: Source): boolean => text.length > Math.max(2000, rows.length * 400);

/** Names mean nothing here. A bundle says what it is at its start, and what it exports and where its source is at its end. */
export function readMinified({ text, rows }: Source): Contents {
  const longest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const about = `minified: ${plural(text.length, 'character')}, ${longest} on the longest line\n${shortened(text.trim(), 600)}`;
  return { about, symbols: stretchesOf(rows), data: true };
}
