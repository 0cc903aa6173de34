// Makes one real call to the worker, with the credentials of whoever runs it, and prints the digest and its cost.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dist, root } from './build/paths.mjs';

const policy = {
  version: 1,
  settings: { min_worker_margin: 0, model: process.argv[2] },
  rules: [{ id: 'smoke', action: 'digest', steps: ['worker'] }],
};

/** @param {string} home */
function smoke(home) {
  mkdirSync(join(home, 'policies'));
  writeFileSync(join(home, 'policies', 'smoke.yaml'), JSON.stringify(policy));
  /** @param {string[]} args @param {Buffer} [input] */
  const skim = (args, input) =>
    spawnSync(process.execPath, [join(root, 'plugin', 'bin', 'skim'), ...args], {
      input,
      cwd: home,
      env: { ...process.env, SKIM_HOME: home },
      encoding: 'utf8',
    });
  const { stdout, stderr } = skim(
    ['filter', '--command', 'cat policy.schema.json'],
    readFileSync(join(root, 'schema', 'policy.schema.json')),
  );
  const ledger = join(home, 'ledger');
  const [day] = existsSync(ledger) ? readdirSync(ledger) : [];
  const use = day && JSON.parse(readFileSync(join(ledger, day), 'utf8')).worker;
  if (!use || use.failed) {
    const hint = 'The worker was not called: set ANTHROPIC_API_KEY, or put a logged-in `claude` on PATH.';
    console.error(stderr.trim() || hint);
    return 1;
  }
  const cost = use.usd === undefined ? 'an unknown cost' : `$${use.usd.toFixed(4)}`;
  console.log(`${stdout}\nOne call by the ${use.transport} transport: ${use.ms} ms, ${cost}.`);
  return 0;
}

if (existsSync(dist)) {
  const home = mkdtempSync(join(tmpdir(), 'skim-smoke-'));
  try {
    process.exitCode = smoke(home);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
} else {
  console.error('Run `npm run build` first.');
  process.exitCode = 1;
}
