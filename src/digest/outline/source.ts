/** A file's lines as Read shows them: no BOM, no carriage returns, and no empty line after the last newline. */
export function rowsOf(content: string): string[] {
  const rows = content.replace(/^\uFEFF/, '').split(/\r?\n/);
  if (rows.at(-1) === '') rows.pop();
  return rows;
}

/** A file's lines, and the same as one text in which each ends with a line feed. */
export interface Source {
  text: string;
  rows: string[];
}

export function sourceOf(content: string): Source {
  const rows = rowsOf(content);
  return { rows, text: `${rows.join('\n')}\n` };
}

export const unquote = (text: string): string => /^(["'`])((?:(?!\1).)*)\1$/.exec(text)?.[2] ?? text;

export const isBlank = (row: string | undefined): boolean => !/\S/.test(row ?? '');

/** At most `max` characters, the last being `…` if any were cut. */
export const clip = (text: string, max: number): string =>
  text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;

/** A name on one line, kept short. */
export function briefName(text: string): string {
  const name = text.trim().slice(0, 400);
  return name.includes('\n') ? clip(name.replace(/\s+/g, ' '), 60) : clip(name, 100);
}

/** A declaration's line, less the token that opens its body. */
export function signatureOf(row: string): string {
  const text = clip(row.trim(), 140).replace(/\s*(\{|:|=|;|\bdo|\bwhere)$/, '');
  const open = text.split('(').length > text.split(')').length || text.endsWith(',');
  return open && !text.endsWith('…') ? `${text}…` : text;
}

/** What a statement that defines nothing goes by: the start of its first line. */
export const blockName = (row: string): string => clip(signatureOf(row), 60);
