// Puts a digest in the place of a tool result's content.

/** The text of a result that holds nothing but text. */
export function textOf(content: unknown): string | undefined {
  if (typeof content === 'string') return content;
  const blocks = (Array.isArray(content) ? content : [{}]) as { type?: string; text?: string }[];
  return blocks.every((block) => block.type === 'text') ? blocks.map((block) => block.text).join('\n') : undefined;
}

/** The digest, with whatever has been appended to the text since; undefined if the text itself has changed. */
export const replaced = (text: string | undefined, original: string, digest: string): string | undefined =>
  text?.startsWith(original) ? digest + text.slice(original.length) : undefined;
