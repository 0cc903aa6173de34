// A marketplace install has sources and libraries but no build. Of the processes that start at once, one builds.
const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync, rmSync, statSync, writeFileSync, writeSync } = require('node:fs');
const { dirname, join } = require('node:path');

const limitMs = 120_000;

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/** @param {string} lock */
function isAbandoned(lock) {
  try {
    if (Date.now() - statSync(lock).mtimeMs > limitMs) return true;
    process.kill(Number(readFileSync(lock, 'utf8')) || process.pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** @param {string} lock */
function acquire(lock) {
  for (;;) {
    try {
      return writeFileSync(lock, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  }
}

/** @param {string} root */
function build(root) {
  const { status, stderr, error } = spawnSync(process.execPath, [join(root, 'scripts', 'build.mjs')], {
    cwd: root,
    timeout: limitMs,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw error ?? new Error(/^.*error.*/im.exec(String(stderr))?.[0].trim() ?? `exit code ${status}`);
}

/**
 * Returns what is wrong, if there is still no build.
 * @param {string} plugin
 * @param {() => boolean} isBuilt
 * @param {boolean} isServer
 */
module.exports = (plugin, isBuilt, isServer) => {
  const root = existsSync(join(dirname(plugin), 'scripts', 'build.mjs')) ? dirname(plugin) : plugin;
  const advice = `Run \`npm ci\` and \`npm run build\` in ${root}`;
  if (!existsSync(join(root, 'node_modules', 'esbuild'))) return `it is not built. ${advice}`;
  // The mod takes a silent child for a hung one.
  if (isServer) writeSync(1, `${JSON.stringify({ waitMs: limitMs })}\n`);
  const lock = join(plugin, 'build.lock');
  try {
    acquire(lock);
    try {
      if (!isBuilt()) build(root);
    } finally {
      rmSync(lock, { force: true });
    }
    return undefined;
  } catch (error) {
    return `its build failed (${/** @type {Error} */ (error).message}). ${advice}`;
  }
};
