/** Why a pattern is no regular expression; undefined if it is one. */
export function regexFault(pattern: string): string | undefined {
  if (/^[/‘“]\^|[^\\]\$[/’”]$/.test(pattern))
    return 'write it in plain quotes, with no slashes or curly quotes around it';
  try {
    new RegExp(pattern);
    return undefined;
  } catch (error) {
    if (/^\(\?[a-z]+\)/.test(pattern)) return 'JavaScript has no inline flags: for either case, write [Ee]rror';
    return (error as Error).message.split(': ').at(-1);
  }
}

/** The schema's string formats, for the generated validator. */
export const formats = { regex: (pattern: string): boolean => regexFault(pattern) === undefined };
