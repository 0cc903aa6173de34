import { indexOfError } from './signals.ts';

/** The nearest index at or before `index` that is not inside a character. */
const whole = (text: string, index: number): number => index - Number((text.charCodeAt(index) & 0xfc00) === 0xdc00);

/** Cuts the middle out of a line so that about `width` characters are left, with the first error in it, if any. */
export function shortened(text: string, width: number): string {
  if (text.length <= width + 40) return text;
  const tail = whole(text, text.length - Math.floor(width / 4));
  const cut = (from: number, to: number) => `[… ${to - from} chars]`;
  let head = whole(text, Math.ceil(width * 0.75));
  const error = indexOfError(text);
  if (error < head || error >= tail) return text.slice(0, head) + cut(head, tail) + text.slice(tail);
  head = whole(text, Math.ceil(width / 4));
  const start = whole(text, error - Math.floor(width / 8));
  const end = whole(text, Math.min(start + Math.floor(width / 2), tail));
  return (
    text.slice(0, head) +
    cut(head, start) +
    text.slice(start, end) +
    (end < tail ? cut(end, tail) : '') +
    text.slice(tail)
  );
}
