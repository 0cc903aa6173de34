import { copyFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { dist } from './paths.mjs';

export async function packGrammars() {
  const runtime = createRequire(import.meta.url).resolve('web-tree-sitter/web-tree-sitter.wasm');
  copyFileSync(runtime, join(dist, 'web-tree-sitter.wasm'));
}
