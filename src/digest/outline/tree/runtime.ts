import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { brotliDecompressSync } from 'node:zlib';
import type { Node, Parser } from 'web-tree-sitter';
import { distDir } from '../../../store/installed.ts';

const folder = join(distDir, 'grammars');
const parsers = new Map<string, Promise<Parser>>();

async function load(grammar: string): Promise<Parser> {
  // Optimising a grammar's huge lexer takes seconds and gigabytes, and holds up the process's exit.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  const library = join(folder, 'web-tree-sitter.cjs');
  const { Parser, Language } = createRequire(library)(library) as typeof import('web-tree-sitter');
  await Parser.init();
  const language = await Language.load(brotliDecompressSync(readFileSync(join(folder, `${grammar}.wasm.br`))));
  return new Parser().setLanguage(language);
}

/** What `read` makes of the text's syntax tree; undefined if parsing runs past the deadline. */
export async function withTree<T>(grammar: string, text: string, deadline: number, read: (root: Node) => T) {
  if (!parsers.has(grammar)) parsers.set(grammar, load(grammar));
  const parser = await parsers.get(grammar)!;
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
  try {
    return tree ? read(tree.rootNode) : undefined;
  } finally {
    parser.reset();
    tree?.delete();
  }
}
