import { countOf, type Line, renderLine, sizeOf } from '../lines.ts';
import { shortened } from './long-line.ts';
import { looksLikeError } from './signals.ts';

export function fitWithin(given: Line[], chars: number, width: number): Line[] {
  if (sizeOf(given) <= chars) return given;
  const lines = given.map((line) => (line.cut ? line : { ...line, text: shortened(line.text, width) }));
  const errors = lines.map((line) => !line.cut && looksLikeError(line.text));
  const worth = lines.map((line, index) => {
    if (line.pinned) return 5;
    if (errors[index] || index >= lines.length - 5) return 4;
    if (line.cut || errors.slice(Math.max(0, index - 6), index + 2).includes(true)) return 3;
    return 1 / (1 + Math.min(index, lines.length - index));
  });
  const shown = new Set<number>();
  let room = chars - 20;
  for (const index of [...lines.keys()].sort((a, b) => worth[b]! - worth[a]!)) {
    const cost = renderLine(lines[index]!).length + 1 + 20 * (1 - +shown.has(index - 1) - +shown.has(index + 1));
    if (cost > room) continue;
    room -= cost;
    shown.add(index);
  }
  const result: Line[] = [];
  for (let index = 0; index < lines.length;) {
    const start = index;
    while (index < lines.length && !shown.has(index)) index++;
    if (index > start) result.push({ text: '', at: lines[start]!.at, cut: countOf(lines.slice(start, index)) });
    else result.push(lines[index++]!);
  }
  return result;
}
