// A search's matches in the worker's groups. The places and counts are skim's.
import type { Notes } from '../../facts/notes.ts';
import { plural } from '../../facts/text.ts';
import { clip, firstRows, groupBy, sizeOf } from '../listing/text.ts';
import type { Hit } from '../search/hits.ts';
import { limitRows, said, summaryRow } from './words.ts';

const exampleWidth = 160;

const matchCount = (hits: Hit[]): string => plural(hits.length, 'match', 'matches');

function placeOf(path: string, hits: Hit[], most: number): string {
  const numbers = hits.flatMap(({ line }) => line ?? []);
  if (numbers.length === 0 || most === 0) return `${path} (${hits.length})`.trimStart();
  const more = numbers.length > most ? ` [… ${numbers.length - most} more]` : '';
  return `${path && `${path}:`}${numbers.slice(0, most).join(',')}${more}`;
}

/** Line numbers are shed before files are. */
function placesOf(hits: Hit[], chars: number): string {
  const files = [...groupBy(hits, ({ path }) => path)];
  let places: string[] = [];
  for (const most of [Infinity, 20, 5, 0]) {
    places = files.map(([path, own]) => placeOf(path, own, most));
    if (sizeOf(places) <= chars) return places.join(' ');
  }
  const shown = firstRows(places, chars - 20);
  return [...shown, `[… ${plural(files.length - shown.length, 'file')}]`].join(' ');
}

function exampleOf(hits: Hit[], quoted: number[]): string[] {
  const hit = hits.find(({ at }) => quoted.includes(at));
  if (!hit) return [];
  return [` ${[hit.path, hit.line].filter(Boolean).join(':')}:${clip(hit.text, exampleWidth)}`];
}

/** Undefined if the groups take more than `chars`. */
export function workerClusters(notes: Notes, hits: Hit[], chars: number): string[] | undefined {
  const matches = hits.filter((hit) => hit.matches);
  const byPart = groupBy(matches, ({ at }) =>
    notes.parts.find(({ ranges }) => ranges.some(([start, end]) => start <= at && at <= end)),
  );
  const groups = [...notes.parts, undefined].flatMap((part) => {
    const own = byPart.get(part);
    if (!own) return [];
    return {
      own,
      rows: [`${part ? said(part.about) : 'Not grouped'}: ${matchCount(own)}`, ...exampleOf(own, notes.quoted)],
    };
  });
  const head = [`${matchCount(matches)}, grouped by the worker`, summaryRow(notes)];
  const foot = limitRows(notes);
  const share = (chars - sizeOf([...head, ...groups.flatMap(({ rows }) => rows), ...foot])) / groups.length - 2;
  if (share < 20) return undefined;
  const body = groups.flatMap(({ own, rows: [title, ...example] }) => [title!, ` ${placesOf(own, share)}`, ...example]);
  return [...head, ...body, ...foot];
}
