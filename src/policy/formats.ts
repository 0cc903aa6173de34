/** Why a pattern is no regular expression; undefined if it is one. */
export function regexFault(pattern: string): string | undefined {
  try {
    new RegExp(pattern);
    return undefined;
  } catch (error) {
    return (error as Error).message.split(': ').at(-1);
  }
}

/** The schema's string formats, for the generated validator. */
export const formats = { regex: (pattern: string): boolean => regexFault(pattern) === undefined };
