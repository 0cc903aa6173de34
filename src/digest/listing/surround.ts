import { type Line, render } from '../lines.ts';
import type { Digest } from '../types.ts';

/** The least that a body gets, however much else there is to keep. */
const leastChars = 800;

/**
 * A digest of `body` with the lines that its digester did not understand: above it those that stood before line
 * `start`, below it the rest. `body` is told how much of `chars` they leave.
 */
export async function surround(
  others: Line[],
  start: number,
  chars: number,
  body: (chars: number) => string[] | Promise<string[]>,
): Promise<Digest> {
  const kept = others.filter((line) => line.cut || line.text.trim() !== '');
  const before = render(kept.filter((line) => line.at < start));
  const after = render(kept.filter((line) => line.at >= start));
  const rows = await body(Math.max(chars - before.length - after.length, Math.min(chars, leastChars)));
  return { text: [before, rows.join('\n'), after].filter(Boolean).join('\n') };
}
