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

/** Places in brief, as `a.py:3,9 b.py:4`, within `chars`. */
export function listPlaces(places: Place[], chars: number): string {
  const byFile = new Map<string, Set<string>>();
  for (const { file, line } of places) byFile.set(file, (byFile.get(file) ?? new Set()).add(line ?? ''));
  const listed: string[] = [];
  let room = chars;
  for (const [file, numbers] of byFile) {
    const entry = [file, [...numbers].filter(Boolean).join(',')].filter(Boolean).join(':');
    room -= entry.length + 1;
    if (room < 0) break;
    listed.push(entry);
  }
  const rest = byFile.size - listed.length;
  const files = `${rest} ${rest === 1 ? 'file' : 'files'}`;
  if (listed.length === 0) return rest > 0 ? ` in ${files}` : '';
  return ` at ${listed.join(' ')}${rest > 0 ? ` and in ${files} more` : ''}`;
}
