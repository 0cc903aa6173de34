// Loads tree-sitter and its grammars. WebAssembly memory never shrinks, so a runtime that has grown is replaced.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { brotliDecompressSync } from 'node:zlib';
import type * as TreeSitter from 'web-tree-sitter';
import { withinTime } from '../../../facts/time-limit.ts';
import { distDir } from '../../../store/installed.ts';
import { isOverrun } from '../overrun.ts';
import { lifetime } from './lifetime.ts';

interface Allocator {
  calloc(count: number, size: number): number;
}

/** Node's type declarations leave this global out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Allocator };
  RuntimeError: ErrorConstructor;
};

interface Runtime {
  library: Promise<typeof TreeSitter>;
  parsers: Map<string, Promise<TreeSitter.Parser>>;
  grammarBytes: number;
}

const folder = join(distDir, 'grammars');
const maxGrammarBytes = 12_000_000;
/** A tree takes some fifty times its text. */
const largeText = 400_000;

let current: Runtime | undefined;
let runtimes = 0;

/** Left to itself, the collector lets several replaced runtimes pile up. */
function freeOldRuntime(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

async function loadLibrary(): Promise<typeof TreeSitter> {
  if (runtimes++ > 0) await setImmediate().then(freeOldRuntime);
  setFlagsFromString('--no-wasm-tier-up');
  // A file uses few of a grammar's functions, so each is checked when it is first called.
  setFlagsFromString('--wasm-lazy-validation');
  // A tree's nodes are many and short-lived, and would have the young heap grow by 60 MB for no gain in speed.
  setFlagsFromString('--semi-space-growth-factor=1');
  const file = join(folder, 'web-tree-sitter.cjs');
  const load = createRequire(file);
  const library = load(file) as typeof TreeSitter;
  // The library keeps its instance in a variable of its own, so each runtime needs a copy of the library.
  delete load.cache[load.resolve(file)];
  // A module keeps the setting that it was compiled under. The parser is small and hot. Optimising a grammar's huge
  // lexer takes seconds and gigabytes, and holds up the process's exit.
  setFlagsFromString(lifetime.isLong ? '--wasm-dynamic-tiering' : '--no-wasm-dynamic-tiering');
  const module = new WebAssembly.Module(readFileSync(join(folder, 'web-tree-sitter.wasm')));
  setFlagsFromString('--no-wasm-dynamic-tiering');
  await library.Parser.init({
    instantiateWasm(imports: { env: Partial<Allocator> }, receive: (instance: object, module: object) => void) {
      const instance = new WebAssembly.Instance(module, imports);
      // Swift's scanner asks for zero items and then uses one: on a used heap it would start in a random state.
      imports.env.calloc = (count, size) => instance.exports.calloc(count || 1, size);
      receive(instance, module);
    },
  });
  return library;
}

async function loadParser(runtime: Runtime, grammar: string): Promise<TreeSitter.Parser> {
  const { Parser, Language } = await runtime.library;
  const bytes = brotliDecompressSync(readFileSync(join(folder, `${grammar}.wasm.br`)), { chunkSize: 1 << 20 });
  runtime.grammarBytes += bytes.length;
  return new Parser().setLanguage(await Language.load(bytes));
}

/** What `read` makes of the text's syntax tree; undefined if that takes over `ms` or the parser crashes. */
export async function withTree<T>(grammar: string, text: string, ms: number, read: (root: TreeSitter.Node) => T) {
  if (!current || (!current.parsers.has(grammar) && current.grammarBytes > maxGrammarBytes)) {
    current = { library: loadLibrary(), parsers: new Map(), grammarBytes: 0 };
  }
  const runtime = current;
  if (!runtime.parsers.has(grammar)) runtime.parsers.set(grammar, loadParser(runtime, grammar));
  let reusable = false;
  try {
    const parser = await runtime.parsers.get(grammar)!;
    return withinTime(ms, () => {
      const tree = parser.parse(text)!;
      const result = read(tree.rootNode);
      tree.delete();
      reusable = text.length < largeText;
      return result;
    });
  } catch (error) {
    if (isOverrun(error) || error instanceof WebAssembly.RuntimeError) return undefined;
    throw error;
  } finally {
    if (!reusable && current === runtime) current = undefined;
  }
}
