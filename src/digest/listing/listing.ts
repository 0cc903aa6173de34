import { plural } from '../../facts/text.ts';
import type { Line } from '../lines.ts';
import { byDirectory, type Entry } from './directories.ts';
import { sizeOf, sum } from './text.ts';

/** Names that share a heading, such as the modified files of `git status`. */
export interface Group {
  heading?: string;
  /** How to read the entries' notes. */
  legend?: string;
  entries: Entry[];
}

export interface Listing {
  groups: Group[];
  /** Lines that name nothing, such as errors and totals. */
  others: Line[];
}

export const countOf = (groups: Group[]): number => sum(groups, ({ entries }) => entries.length);

/** Reads one form of listing from lines without colour codes. What it cannot read goes in `others`. */
export type ListingReader = (lines: Line[]) => Listing;

/** A listing of one group, from a function that reads a line: an entry, null for mere layout, or undefined. */
export function readEach(lines: Line[], read: (text: string, index: number) => Entry | null | undefined): Listing {
  const [entries, others]: [Entry[], Line[]] = [[], []];
  for (const [index, line] of lines.entries()) {
    const entry = line.cut ? undefined : line.text === '' ? null : read(line.text, index);
    if (entry) entries.push(entry);
    else if (entry === undefined) others.push(line);
  }
  return { groups: [{ entries }], others };
}

/** A directory that has entries below it need not be named as a file too. */
function withoutParents(entries: Entry[]): Entry[] {
  const parents = new Set(entries.map(({ path }) => path.slice(0, path.lastIndexOf('/', path.length - 2) + 1)));
  return entries.map((entry) => (parents.has(`${entry.path}/`) ? { path: `${entry.path}/` } : entry));
}

function rowsOf({ heading, legend, entries }: Group, chars: number, withNotes: boolean): string[] {
  const noted = withNotes ? 0 : entries.filter(({ note }) => note).length;
  const head = [plural(entries.length, 'entry', 'entries'), heading, withNotes && legend].filter(Boolean).join(', ');
  const first = noted > 0 ? `${head} [… details of ${noted}]` : head;
  const named = withoutParents(withNotes ? entries : entries.map(({ path }) => ({ path })));
  return [first, ...byDirectory(named, chars - first.length - 1)];
}

/** Every name if they fit in `maxChars`. Otherwise `chars` are shared out, so that small groups are still whole. */
export function listingRows(groups: Group[], chars: number, maxChars: number): string[] {
  const entries = groups.flatMap((group) => group.entries);
  const tries = entries.some(({ note }) => note) ? [true, false] : [true];
  const bareNames = sum(entries, ({ path }) => path.length - Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')));
  for (const withNotes of bareNames <= maxChars ? tries : []) {
    const whole = groups.flatMap((group) => rowsOf(group, Infinity, withNotes));
    if (sizeOf(whole) <= maxChars) return whole;
  }
  let room = Math.min(chars, maxChars);
  const shown = new Map<Group, string[]>();
  for (const group of groups.toSorted((a, b) => a.entries.length - b.entries.length)) {
    shown.set(group, rowsOf(group, room / (groups.length - shown.size), false));
    room -= sizeOf(shown.get(group)!);
  }
  return groups.flatMap((group) => shown.get(group)!);
}
