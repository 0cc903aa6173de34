// Runs before each test file: no test can reach the developer's own settings, transcripts, credentials or `claude`.
import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { afterAll, beforeEach } from 'vitest';
import { scratch } from './scratch.ts';

const outer = process.env.TMPDIR;
const root = scratch();
for (const name of Object.keys(process.env)) if (/^(ANTHROPIC|CLAUDE|SKIM|XDG)/.test(name)) delete process.env[name];
process.env.TMPDIR = root;

/** A folder with the same programs but `claude`, which the worker would otherwise run. */
function withoutClaude(dir) {
  const isClaude = (name) => /^claude(\.\w+)?$/.test(name);
  if (!['claude', 'claude.exe', 'claude.cmd'].some((name) => existsSync(join(dir, name)))) return dir;
  const copy = scratch();
  for (const name of readdirSync(dir)) if (!isClaude(name)) symlinkSync(resolve(dir, name), join(copy, name));
  return copy;
}
process.env.PATH = process.env.PATH.split(delimiter).map(withoutClaude).join(delimiter);

const newHome = () => void (process.env.HOME = process.env.USERPROFILE = scratch());
newHome();
beforeEach(newHome);
afterAll(() => {
  if (outer === undefined) delete process.env.TMPDIR;
  else process.env.TMPDIR = outer;
  rmSync(root, { recursive: true, force: true, maxRetries: 3 });
});
