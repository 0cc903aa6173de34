// Loads the bundle with the code that the build compiled for it, which saves most of skim's start-up time.
// Another version of Node refuses that code and compiles the source as usual.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const dist = join(__dirname, '..', 'dist');
const filename = join(dist, 'skim.cjs');
const codePath = join(dist, 'skim.code');

const source = `(function (module, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
const script = new Script(source, { filename, cachedData: existsSync(codePath) ? readFileSync(codePath) : undefined });
const bundle = { exports: /** @type {typeof import('../../src/cli/main.ts')} */ ({}) };
script.runInThisContext()(
  bundle,
  (/** @type {string} */ id) => require(id.startsWith('.') ? join(dist, id) : id),
  dist,
);

module.exports = { ...bundle.exports, script, codePath };
