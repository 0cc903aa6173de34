import { countOf, type Line } from '../lines.ts';
import { looksLikeError } from './signals.ts';

export interface Clamp {
  /** A text of up to this many lines is left alone. */
  over: number;
  head: number;
  tail: number;
  /** The most error lines kept from the middle. */
  errors: number;
  /** The wording of the mark, if not the usual one. */
  mark?: string;
}

/** The two ends of a text, and after the mark between them the errors and pinned lines of its middle. */
export function clamped(lines: Line[], { over, head, tail, errors, mark }: Clamp): Line[] {
  if (lines.length <= Math.max(over, head + tail)) return lines;
  const middle = lines.slice(head, lines.length - tail);
  let room = errors;
  const saved = middle.filter(
    (line) => !line.cut && (line.pinned || (room > 0 && looksLikeError(line.text) && room--)),
  );
  const cut = countOf(middle) - saved.length;
  if (cut === 0) return lines;
  const elided: Line = { text: '', at: middle[0]!.at, cut, wording: mark };
  return lines.slice(0, head).concat(elided, saved, lines.slice(lines.length - tail));
}
