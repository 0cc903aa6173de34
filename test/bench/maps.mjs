// Measures file maps on a folder of real files: recall against Universal Ctags, size, time and memory.
// Usage: node test/bench/maps.mjs FOLDER [--misses]     (after `npm run build`; needs `ctags` with JSON output)
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, stop } from 'esbuild';
import { dist, root } from '../../scripts/build/paths.mjs';

const { values, positionals } = parseArgs({ options: { misses: { type: 'boolean' } }, allowPositionals: true });
if (positionals.length !== 1) {
  console.error('usage: node test/bench/maps.mjs FOLDER [--misses]');
  process.exit(2);
}

const countedKinds =
  /^(func|function|generator|method|singletonMethod|methodSpec|subroutine|procedure|rpc|getter|setter|class|struct|union|enum|interface|trait|protocol|record|object|type|typedef|typealias|talias|message|service)$/;
const isCounted = ({ kind, language, name }) =>
  !/^(__anon|anonymous|anonFunc|<lambda>)/i.test(name) &&
  !/^(JSON|CSS|HTML|Yaml)$/.test(language) &&
  (countedKinds.test(kind) ||
    (language === 'Python' && kind === 'member') ||
    (language === 'TypeScript' && kind === 'alias'));

/** By language, tags that the line itself shows to be no definition. Recall is given with and without them. */
const mistakes = {
  JavaScript: ({ kind, line }) => kind === 'class' && !/\b(class|function)\b/.test(line), // an object literal
  TypeScript: ({ kind, line }) => kind === 'alias' && !/\btype \w+ ?[<=]/.test(line), // an imported type
  Kotlin: ({ kind, line }) => kind === 'method' && !/\bfun\b/.test(line), // a lambda's or a loop's variable
  Lua: ({ line }) => !/(^|=)\s*(local +)?function\b/.test(line), // any line with the word in it
  Sh: ({ name }) => name.endsWith('='), // an empty array
  Haskell: ({ name }) => /^(class|infix[lr]?)$/.test(name), // a keyword
  OCaml: ({ name, line }) => /^(%|open|nonrec)$/.test(name) || /\bwith type\b/.test(line), // a keyword, a constraint
  'C#': ({ line }) => line.startsWith('using '), // an import
  'C++': ({ name }) => /^(TYPED_)?TEST(_[FP])?$/.test(name), // the macro's name, and not the test's
};

function tagsOf(path) {
  const args = ['--output-format=json', '--fields=+neKl', '--langmap=TypeScript:+.tsx', '-f', '-', path];
  const rows = execFileSync('ctags', args, { encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe' }).split('\n');
  return rows
    .filter(Boolean)
    .map((row) => JSON.parse(row))
    .filter(isCounted);
}

/** Tools differ over owners and spaces: `M.open` and `open`, `operator ==` and `operator==`. */
const bare = (name) => name.replace(/^.*\w(::|[.:])(?=.)|[\s"'`()]/g, '').toLowerCase();

async function loadProduct(home) {
  const outfile = join(home, 'maps.cjs');
  const files = ['digest/run-steps', 'digest/outline/outline', 'digest/outline/symbols', 'store/cache'];
  await build({
    stdin: { contents: files.map((file) => `export * from './src/${file}.ts';`).join(''), resolveDir: root },
    bundle: true,
    platform: 'node',
    define: { SKIM_DIST: JSON.stringify(dist) },
    outfile,
  });
  await stop();
  return createRequire(outfile)(outfile);
}

const home = mkdtempSync(join(tmpdir(), 'skim-maps-'));
process.env.SKIM_HOME = home;
const { runSteps, outlineOf, flatten, diskCache } = await loadProduct(home);

/** The map, and the least time of three runs. */
async function timedMap(path, content, cache) {
  const context = { text: '', file: { path, content }, focus: { names: [], lines: [] }, cache };
  let [text, ms] = [undefined, Infinity];
  for (let run = 0; run < 3; run++) {
    const started = performance.now();
    text = (await runSteps(['map'], context))?.text;
    ms = Math.min(ms, performance.now() - started);
  }
  return { text, ms };
}

async function measure(path) {
  const content = readFileSync(path, 'utf8');
  const outline = await outlineOf(path, content, diskCache);
  const symbols = flatten(outline?.symbols ?? []);
  const tags = tagsOf(path);
  const matchesOf = (tag) =>
    symbols.filter(({ name, start, end }) => start <= tag.line && tag.line <= end && bare(name) === bare(tag.name));
  const missed = tags.filter((tag) => matchesOf(tag).length === 0);
  const ended = tags.filter((tag) => tag.end && !missed.includes(tag));
  const misended = ended.filter((tag) => !matchesOf(tag).some(({ end }) => end === tag.end));
  const rows = content.split('\n');
  const isReal = (tag) => !mistakes[tag.language]?.({ ...tag, line: rows[tag.line - 1] ?? '' });
  if (values.misses)
    for (const { line, kind, name, pattern } of missed.filter(isReal))
      console.log(`${path}:${line} ${kind} ${name} ${pattern}`);
  if (values.misses) for (const { line, name, end } of misended) console.log(`${path}:${line} ${name} ends on ${end}`);
  const warm = await timedMap(path, content);
  const cached = await timedMap(path, content, diskCache);
  const mapBytes = Buffer.byteLength(warm.text ?? '');
  return {
    language: outline?.language ?? 'none',
    lines: outline?.lines ?? 0,
    tags: tags.length,
    found: tags.length - missed.length,
    real: tags.filter(isReal).length,
    realFound: tags.filter(isReal).length - missed.filter(isReal).length,
    ends: ended.length,
    sameEnds: ended.length - misended.length,
    passed: warm.text ? 0 : 1,
    repaired: outline?.byLines ? 1 : 0,
    bytes: warm.text ? Buffer.byteLength(content) : 0,
    mapBytes,
    warmMs: warm.ms,
    cachedMs: cached.ms,
  };
}

function summary(results) {
  const sum = (key) => results.reduce((total, result) => total + result[key], 0);
  const percent = (part, whole) => (sum(whole) ? Number(((100 * sum(part)) / sum(whole)).toFixed(1)) : '');
  return {
    files: results.length,
    passed: sum('passed'),
    repaired: sum('repaired'),
    tags: sum('tags'),
    'recall %': percent('found', 'tags'),
    'of definitions %': percent('realFound', 'real'),
    'same end %': percent('sameEnds', 'ends'),
    'size %': percent('mapBytes', 'bytes'),
    largest: Math.max(...results.map(({ mapBytes }) => mapBytes)),
  };
}

const results = [];
for (const entry of readdirSync(positionals[0], { recursive: true, withFileTypes: true })) {
  if (entry.isFile()) results.push(await measure(join(entry.parentPath, entry.name)));
}
rmSync(home, { recursive: true });

const names = [...new Set(results.map(({ language }) => language))].sort();
const rows = names.map((name) => [name, summary(results.filter(({ language }) => language === name))]);
console.table(Object.fromEntries([...rows, ['all', summary(results)]]));

const typical = results.filter(({ lines }) => lines >= 1500 && lines <= 2500);
for (const key of typical.length > 0 ? ['warmMs', 'cachedMs'] : []) {
  const times = typical.map((result) => result[key]).sort((a, b) => a - b);
  const [median, most] = [times[times.length >> 1], times.at(-1)].map((ms) => ms.toFixed(1));
  console.log(`${key}, ${times.length} files of 1,500 to 2,500 lines: median ${median}, most ${most}`);
}
console.log(`peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
