/** One line of a digest in the making. */
export interface Line {
  text: string;
  /** Its 1-based number in the original. For a cut, that of the first line cut. */
  at: number;
  /** Set on a mark that stands for this many lines of the original; `text` then says what they were, or is empty. */
  cut?: number;
}

export function toLines(text: string): Line[] {
  const rows = text.split('\n');
  if (rows.at(-1) === '') rows.pop();
  return rows.map((row, index) => ({ text: row, at: index + 1 }));
}

export const render = (lines: Line[]): string =>
  lines.map(({ text, cut }) => (cut ? `[… ${cut} ${text || 'lines'}]` : text)).join('\n');
