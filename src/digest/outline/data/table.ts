import { plural } from '../../../facts/text.ts';
import { clip, type Source } from '../source.ts';
import type { Contents } from '../types.ts';
import { endsOf, stretchesOf } from './stretches.ts';

/** Comma-, tab-, semicolon- or bar-separated values. */
export function readTable({ text, rows }: Source): Contents | undefined {
  // A quoted cell may hold separators and line breaks.
  const records = text.replace(/(?<=^|[,\t;|])"[^"]*(?:""[^"]*)*"/gm, '_').match(/[^\n]+/g) ?? [];
  const [header = ''] = records;
  const columns = Math.max(...[',', '\t', ';', '|'].map((separator) => header.split(separator).length));
  if (columns < 2) return undefined;
  const about = [
    `${plural(columns, 'column')}, ${plural(records.length - 1, 'row')} after the first`,
    `line 1: ${clip(rows[0]!, 600)}`,
    ...endsOf(rows, 4, 1, 160).slice(1),
  ];
  return { about: about.join('\n'), symbols: stretchesOf(rows) };
}
