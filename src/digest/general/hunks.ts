import type { Line } from '../lines.ts';
import { withoutEscapes } from './terminal.ts';

const header = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;

/** Flags the lines that belong to a hunk of a unified diff, its header included. */
export function inHunks(lines: Line[]): Uint8Array {
  const flags = new Uint8Array(lines.length);
  let [removed, added] = [0, 0];
  lines.forEach((line, index) => {
    if (line.cut || (removed <= 0 && added <= 0 && !line.text.includes('@@ -'))) return;
    const text = withoutEscapes(line.text);
    const sizes = header.exec(text);
    const sign = text[0] ?? ' ';
    if (sizes) [removed, added] = [Number(sizes[1] ?? 1), Number(sizes[2] ?? 1)];
    else if (sign === ' ') [removed, added] = [removed - 1, added - 1];
    else if (sign === '-') removed--;
    else if (sign === '+') added--;
    else if (sign !== '\\') [removed, added] = [0, 0];
    if (sizes || ' -+\\'.includes(sign)) flags[index] = 1;
  });
  return flags;
}
