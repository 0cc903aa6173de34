// Runs before each test file: no test can reach the developer's own settings, transcripts or credentials.
import { rmSync } from 'node:fs';
import { afterAll, beforeEach } from 'vitest';
import { scratch } from './scratch.ts';

const outer = process.env.TMPDIR;
const root = scratch();
for (const name of Object.keys(process.env)) if (/^(ANTHROPIC|CLAUDE|SKIM|XDG)/.test(name)) delete process.env[name];
process.env.TMPDIR = root;

const newHome = () => void (process.env.HOME = process.env.USERPROFILE = scratch());
newHome();
beforeEach(newHome);
afterAll(() => {
  if (outer === undefined) delete process.env.TMPDIR;
  else process.env.TMPDIR = outer;
  rmSync(root, { recursive: true, force: true, maxRetries: 3 });
});
