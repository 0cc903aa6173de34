import { plural } from '../../../facts/text.ts';
import { clip, isBlank, type Source } from '../source.ts';
import type { Contents } from '../types.ts';
import { endsOf, stretchesOf } from './stretches.ts';

function recordOf(row: string): object | undefined {
  try {
    return Object(JSON.parse(row));
  } catch {
    return undefined;
  }
}

/** JSON Lines. A key that only some records have comes with their count. */
export function readRecords({ rows }: Source): Contents | undefined {
  const keys = new Map<string, number>();
  let [records, broken] = [0, 0];
  for (const row of rows) {
    if (isBlank(row)) continue;
    const record = recordOf(row);
    if (record) records++;
    else if (++broken > records + 10) return undefined;
    if (record?.constructor !== Array && record?.constructor !== String) {
      for (const key in record) keys.set(key, (keys.get(key) ?? 0) + 1);
    }
  }
  if (records <= broken) return undefined;
  const names = [...keys].map(([key, count]) => (count < records ? `${key} (${count})` : key));
  const about = [
    plural(records, 'record') + (broken > 0 ? `, ${plural(broken, 'line')} of invalid JSON` : ''),
    ...(keys.size > 0 ? [`${plural(keys.size, 'key')}: ${clip(names.join(', ').replaceAll('\n', ' '), 400)}`] : []),
    ...endsOf(rows, 2, 1, 300),
  ];
  return { about: about.join('\n'), symbols: stretchesOf(rows) };
}
