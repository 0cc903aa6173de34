// Packs the tree-sitter runtime and each grammar that a language names into dist/grammars.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { dist, root } from './paths.mjs';

const { resolve } = createRequire(import.meta.url);
const folder = join(dist, 'grammars');

// Users who install from git build on their own machine. Higher levels take many times as long to save a little.
const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 22 };

function grammarNames() {
  const languages = join(root, 'src/digest/outline/languages');
  const sources = readdirSync(languages).map((file) => readFileSync(join(languages, file), 'utf8'));
  return new Set(sources.join('').match(/(?<=\bgrammar: ')\w+/g));
}

/** @param {string} name */
async function pack(name) {
  const source = resolve(`tree-sitter-wasm/${name}/tree-sitter-${name}.wasm`);
  const target = join(folder, `${name}.wasm.br`);
  if (existsSync(target) && statSync(target).mtimeMs > statSync(source).ctimeMs) return;
  writeFileSync(`${target}.tmp`, await promisify(brotliCompress)(readFileSync(source), { params }));
  renameSync(`${target}.tmp`, target);
}

export async function packGrammars() {
  mkdirSync(folder, { recursive: true });
  copyFileSync(resolve('web-tree-sitter'), join(folder, 'web-tree-sitter.cjs'));
  copyFileSync(resolve('web-tree-sitter/web-tree-sitter.wasm'), join(folder, 'web-tree-sitter.wasm'));
  copyFileSync(join(import.meta.dirname, 'grammar-notices.txt'), join(folder, 'NOTICES.txt'));
  await Promise.all([...grammarNames()].map(pack));
}
