/** A file's lines as Read shows them: no BOM, no carriage returns, and no empty line after the last newline. */
export function rowsOf(content: string): string[] {
  const rows = content.replace(/^\uFEFF/, '').split(/\r?\n/);
  if (rows.at(-1) === '') rows.pop();
  return rows;
}

export const isBlank = (row: string | undefined): boolean => !/\S/.test(row ?? '');

/** At most `max` characters, the last being `…` if any were cut. */
export const clip = (text: string, max: number): string =>
  text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;

/** The first line of a name, kept short. */
export const briefName = (text: string): string => clip(text.trim().replace(/\s*\n[^]*/, '…'), 100);

/** A declaration's line, less the token that opens its body. */
export function signatureOf(row: string): string {
  const text = clip(row.trim(), 140).replace(/\s*(\{|:|=|;|\bdo|\bwhere)$/, '');
  const open = text.split('(').length > text.split(')').length || text.endsWith(',');
  return open && !text.endsWith('…') ? `${text}…` : text;
}
