const isLowSurrogate = (text: string, index: number): boolean => (text.charCodeAt(index) & 0xfc00) === 0xdc00;

/** Cuts the middle out of a line so that about `width` characters are left, never within a character. */
export function shortened(text: string, width: number): string {
  if (text.length <= width + 30) return text;
  let head = Math.ceil(width * 0.75);
  let tail = text.length - (width - head);
  if (isLowSurrogate(text, head)) head--;
  if (isLowSurrogate(text, tail)) tail++;
  return `${text.slice(0, head)}[… ${tail - head} chars]${text.slice(tail)}`;
}
