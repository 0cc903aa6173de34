// CommonJS starts faster than ES modules. Each library gets a file of its own, read only by the path that uses it.
import { join } from 'node:path';
import { build } from 'esbuild';
import { writeNotices } from './notices.mjs';
import { dist, root } from './paths.mjs';

/** @type {import('esbuild').BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  outdir: dist,
  outExtension: { '.js': '.cjs' },
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
  logLevel: 'warning',
};

/** Every path loads these, which is quicker from the bundle's compiled code. */
const alwaysUsed = ['json-logic-js'];

/** @param {string} library */
const fileOf = (library) => `lib/${library.replace('@', '').replaceAll('/', '-')}`;

export async function bundle() {
  /** @type {Set<string>} */
  const libraries = new Set();
  /** @type {import('esbuild').Plugin} */
  const separateLibraries = {
    name: 'separate-libraries',
    setup: (builder) =>
      builder.onResolve({ filter: /^(@|[a-z][\w-]*($|\/))/ }, ({ path }) => {
        if (alwaysUsed.includes(path)) return undefined;
        libraries.add(path);
        return { path: `./${fileOf(path)}.cjs`, external: true };
      }),
  };
  const own = await build({
    ...common,
    entryPoints: { skim: join(root, 'src/cli/main.ts') },
    define: { SKIM_DIST: '__dirname' },
    supported: { 'dynamic-import': false },
    plugins: [separateLibraries],
  });
  const theirs = await build({
    ...common,
    entryPoints: Object.fromEntries([...libraries].map((library) => [fileOf(library), library])),
    minify: true,
    define: { 'import.meta.url': 'importMetaUrl' },
    banner: { js: `const importMetaUrl = require('node:url').pathToFileURL(__filename).href;` },
  });
  writeNotices([own, theirs].flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {})));
}
