/** One line of a digest in the making. */
export interface Line {
  text: string;
  /** Its 1-based number in the original. For a cut, that of the first line cut. */
  at: number;
  /** Set on a mark that stands for this many lines of the original; `text` then says what they were, or is empty. */
  cut?: number;
  /** For a cut of one unbroken stretch: the number of its last line, which the mark then gives. */
  end?: number;
  /** For a cut that is not worded as usual: the whole mark, with `{n}` for the count. */
  wording?: string;
  /** For a mark with a long list: its `text` without the list, for when room is short. */
  brief?: string;
  /** For a mark whose `text` is a plural: the singular. */
  one?: string;
  /** No step drops or folds this line, and a budget goes to it before all but errors and totals. */
  pinned?: boolean;
}

export function toLines(text: string): Line[] {
  const rows = text.split('\n');
  if (rows.at(-1) === '') rows.pop();
  return rows.map((row, index) => ({ text: row, at: index + 1 }));
}

export function renderLine({ text, at, cut, end, wording, one = text }: Line): string {
  if (!cut) return text;
  if (wording) return wording.replaceAll('{n}', String(cut));
  return `[… ${cut} ${cut === 1 ? one || 'line' : text || 'lines'}${end ? `: ${at}-${end}` : ''}]`;
}

export const render = (lines: Line[]): string => lines.map(renderLine).join('\n');

/** The characters that lines take up in a digest. */
export function sizeOf(lines: Line[]): number {
  let size = lines.length;
  for (const line of lines) size += (line.cut ? renderLine(line) : line.text).length;
  return size;
}

/** How many lines of the original these stand for. */
export const countOf = (lines: Line[]): number => lines.reduce((count, line) => count + (line.cut ?? 1), 0);

export const isBlank = (line: Line): boolean => !line.cut && line.text.trim() === '';

/** Whether a step may drop or fold the line. */
export const isLoose = (line: Line): boolean => !line.cut && !line.pinned;

export const indentOf = (text: string): number => text.search(/\S|$/);
