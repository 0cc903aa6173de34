import { outlineOf } from '../outline/outline.ts';
import { enclosing } from '../outline/symbols.ts';
import type { OutlineSymbol } from '../outline/types.ts';
import { clip } from '../listing/text.ts';
import type { DigestContext } from '../types.ts';
import { type FileHits, isSought, type Match } from './files.ts';
import type { Query } from './query.ts';

/** Parsing is the slow part of a digest, so it stops after this many files, characters or milliseconds. */
const limits = { files: 40, chars: 600_000, ms: 400 };

const isComment = (text: string) => /^\s*(\/[/*]|[*#@]|--)/.test(text);

function place(match: Match, symbols: OutlineSymbol[], rows: string[], words: string[]): void {
  const around = enclosing(symbols, match.line!);
  const own = around.at(-1);
  if (!own) return;
  // A symbol's range starts with its comments, so it is declared on the first line of code that names it.
  const declares = (row: string) => row.includes(own.name) && !isComment(row);
  const isDeclaration = own.start + rows.slice(own.start - 1, own.start + 60).findIndex(declares) === match.line;
  if (isDeclaration) match.defines ||= words.length > 0 && isSought(own.name, words);
  const outer = around.at(isDeclaration ? -2 : -1);
  if (outer) match.within = clip((outer.owner ?? '') + outer.name, 40);
}

/** Gives matches the symbols that they stand in, and marks the definitions that only a parser can tell. */
export async function addSymbols(files: FileHits[], { words, target }: Query, context: DigestContext): Promise<void> {
  const deadline = performance.now() + limits.ms;
  let chars = limits.chars;
  for (const file of files.filter(({ matches }) => matches[0]?.line).slice(0, limits.files)) {
    if (performance.now() > deadline) return;
    const path = file.path || target;
    const content = path && (await context.readFile(path));
    if (!content || content.length > chars) continue;
    const rows = content.split('\n');
    // The search may have been of another revision or directory.
    if (!file.matches.every(({ line, text }) => rows[line! - 1]?.includes(text.trim()))) continue;
    chars -= content.length;
    const symbols = (await outlineOf(path, content, context.cache))?.symbols ?? [];
    for (const match of file.matches.slice(0, 500)) place(match, symbols, rows, words);
  }
}
