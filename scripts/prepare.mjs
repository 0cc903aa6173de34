// Builds skim for `npm ci`, `npm pack` and an install from a git URL.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './build/paths.mjs';

const { npm_execpath: npm, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isGitInstall } = process.env;

// Under `npm install -g GIT-URL`, the npm that should fetch the temporary clone's libraries inherits the -g. It fetches
// none, and links the clone where the package is about to be unpacked, which is then deleted with the clone.
if (isGitInstall && prefix) {
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'skim');
  if (existsSync(place) && lstatSync(place).isSymbolicLink() && realpathSync(place) === realpathSync(root)) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
if (npm && !existsSync(join(root, 'node_modules', 'esbuild'))) {
  const args = ['ci', '--global=false', '--location=project', '--include=dev', '--ignore-scripts'];
  execFileSync(process.execPath, [npm, ...args], { cwd: root, stdio: ['ignore', 2, 2] });
}

await import('./build.mjs');
