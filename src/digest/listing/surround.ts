import { stepDefaults } from '../../generated/step-defaults.ts';
import { type Line, render, sizeOf } from '../lines.ts';
import general from '../steps/general.ts';
import type { Digest, DigestContext } from '../types.ts';

/** The lines that a digester did not understand, cut down like any other output if they take more than `chars`. */
export async function strayLines(others: Line[], chars: number, context: DigestContext): Promise<Line[]> {
  const kept = others.filter((line) => line.cut || line.text.trim() !== '');
  if (sizeOf(kept) <= chars) return kept;
  const fitted = await general(kept, { ...stepDefaults.general, chars: Math.floor(chars) }, context);
  return Array.isArray(fitted) ? fitted : [{ text: fitted.text, at: kept[0]!.at }];
}

/**
 * A digest of `body` with the lines that its digester did not understand: above it those that stood before line
 * `start`, below it the rest. `body` is told how much of `chars` they leave.
 */
export async function surround(
  others: Line[],
  start: number,
  chars: number,
  context: DigestContext,
  body: (chars: number) => string[] | Promise<string[]>,
): Promise<Digest> {
  const kept = await strayLines(others, Math.min(chars * 0.4, 2000), context);
  const before = render(kept.filter((line) => line.at < start));
  const after = render(kept.filter((line) => line.at >= start));
  const rows = await body(Math.max(chars - sizeOf(kept), chars / 2));
  return { text: [before, rows.join('\n'), after].filter(Boolean).join('\n') };
}
