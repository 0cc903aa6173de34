import { plural } from '../../facts/text.ts';

export interface Place {
  file: string;
  line?: string;
}

const fileAndLine = /(?<![\w./@~+-])([\w./@~+-]*\w\.[A-Za-z]\w{0,9})(?::|\(|", line | line |:\[)(\d+)/;

/** The first `path:line` in a text, however the tool spells it. */
export function placeIn(text: string): Place | undefined {
  const match = fileAndLine.exec(text);
  return match ? { file: match[1]!, line: match[2]! } : undefined;
}

const isFile = (name: string) => /\.[A-Za-z]\w*$/.test(name);

/** The directory that absolute paths share, but for its last part, which helps to tell what they are. */
function rootOf(files: string[]): string {
  if (files.length < 3 || !/^(?:\/|[A-Z]:\\)/.test(files[0]!)) return '';
  const parts = files[0]!.match(/[^/\\]*[/\\]/g)!;
  while (!files.every((file) => file.startsWith(parts.join('')))) parts.pop();
  return parts.length > 2 ? parts.slice(0, -1).join('') : '';
}

/** Places in brief within `chars`: ` at a.py:3,9 b.py:4`, or for names that are no files `: rake:13 rack:2`. */
export function listPlaces(places: Place[], chars: number): string {
  const byFile = new Map<string, Set<string>>();
  for (const { file, line } of places) byFile.set(file, (byFile.get(file) ?? new Set()).add(line ?? ''));
  const names = [...byFile.keys()];
  const root = rootOf(names);
  const listed: string[] = [];
  let room = chars - root.length;
  for (const [file, numbers] of byFile) {
    const entry = [file.slice(root.length), [...numbers].filter(Boolean).join(',')].filter(Boolean).join(':');
    room -= entry.length + 1;
    if (room < 0) break;
    listed.push(entry);
  }
  const rest = byFile.size - listed.length;
  if (names.filter(isFile).length <= names.length * 0.7 && !root)
    return listed.length > 0 ? `: ${listed.join(' ')}${rest > 0 ? ` and ${rest} more` : ''}` : '';
  const files = plural(rest, 'file');
  if (listed.length === 0) return ` in ${files}`;
  return `${root && ` under ${root}`} at ${listed.join(' ')}${rest > 0 ? ` and in ${files} more` : ''}`;
}
