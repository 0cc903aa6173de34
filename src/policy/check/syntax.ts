// Words the parser's errors by the slips that usually cause them.
import { type Document, visit, type YAMLError } from 'yaml';

export interface Slip {
  offset: number;
  cause: string;
}

/** Each of these trips the parser somewhere else than where it stands. */
const strays: [RegExp, string][] = [
  [/^(<{7} |={7}\r?$)/m, 'this is a merge conflict: resolve it'],
  [/^```/m, 'remove this Markdown fence'],
  [/(?<=^ *|^[ \w"-]+:)\u00a0/m, 'this is a no-break space: type a plain one'],
  [/(?<=^[ \t]*|,[ \t]*)\/[/*] /m, 'comments of this kind are not allowed: remove it'],
];

const advice: Partial<Record<YAMLError['code'], string>> = {
  BAD_DQ_ESCAPE: 'double the backslash, or in YAML use single quotes',
  BLOCK_AS_IMPLICIT_KEY:
    'quote a value that holds ": ", put a space after each key\'s colon, and check the indentation',
  MISSING_CHAR: 'check the indentation, quotes and brackets here and on the line above',
  DUPLICATE_KEY: 'remove one, or start the next item with "- "',
};

function fromError({ code, message, pos: [offset] }: YAMLError, text: string): Slip {
  for (const [pattern, cause] of strays) {
    const found = pattern.exec(text);
    if (found) return { offset: found.index, cause };
  }
  if (code === 'MULTIPLE_DOCS') return { offset, cause: 'a file holds one document: remove this "---"' };
  return { offset, cause: [message, advice[code]].filter(Boolean).join(': ') };
}

/** A glob without quotes reads as an alias. */
function bareGlob(document: Document): Slip | undefined {
  let slip: Slip | undefined;
  visit(document, {
    Alias(_, { source, range }) {
      if (/^[*./]/.test(source)) slip ??= { offset: range?.[0] ?? 0, cause: `put *${source} in quotes` };
    },
  });
  return slip;
}

export const slipIn = (document: Document, text: string): Slip | undefined =>
  document.errors[0] ? fromError(document.errors[0], text) : bareGlob(document);
