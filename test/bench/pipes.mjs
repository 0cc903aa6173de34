// The pipe's throughput and memory, and what slim cuts from live commands.
//   node test/bench/pipes.mjs [speed] [live]
// Needs `npm run build`, and 2 GB of temporary space for `speed`. `live` runs its commands in the current folder.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const [skim, slim] = [here('../../plugin/bin/skim'), here('../../plugin/bin/slim')];
const home = mkdtempSync(join(tmpdir(), 'skim-bench-'));
const env = { PATH: process.env.PATH, HOME: home };

function timed(program, args, input) {
  const startedAt = performance.now();
  const ran = spawnSync(program, args, { env, input, cwd: home, encoding: 'utf8', maxBuffer: 1 << 28 });
  if (ran.status !== 0) throw new Error(`${args.join(' ')}: ${ran.error ?? ran.stderr}`);
  return { ...ran, ms: performance.now() - startedAt };
}

const failure = 'FATAL: the ledger is locked';
const nameOf = (number) => number.toString(36).replace(/\d/g, (digit) => 'ghijklmnop'[digit]);
const kinds = {
  'server log': (n) => `2026-03-01T10:${n % 60}Z INFO [worker-${n % 16}] GET /api/orders/${n} 200 in ${n % 900}ms\n`,
  'no two lines alike': (n) => `2026-03-01T10:${n % 60}Z INFO user ${nameOf(n * 7919)} opened ${nameOf(n * 104_729)}\n`,
};

/** A file of about this size, with a failure in its middle. */
function generate(lineOf, megabytes) {
  const path = join(home, 'input.txt');
  writeFileSync(path, '');
  let line = 0;
  for (const half of [0.5, 1]) {
    while (statSync(path).size < megabytes * half * 1e6)
      appendFileSync(path, Array.from({ length: 1000 }, () => lineOf(line++)).join(''));
    if (half < 1) appendFileSync(path, `${failure}\n`);
  }
  return path;
}

function speed() {
  const peak = join(home, 'peak.cjs');
  writeFileSync(peak, "process.on('exit', () => require('fs').writeSync(2, `${process.resourceUsage().maxRSS}`))");
  for (const [kind, lineOf] of Object.entries(kinds)) {
    for (const megabytes of [2, 10, 50, 1000]) {
      const path = generate(lineOf, megabytes);
      for (const [name, bin] of Object.entries({ skim, slim })) {
        const { ms, stdout, stderr } = timed('sh', ['-c', 'cat "$0" | "$@"', path, process.execPath, '-r', peak, bin]);
        const figures = `${ms.toFixed(0)} ms, ${((megabytes / ms) * 1000).toFixed(0)} MB/s, peak ${(stderr / 1024).toFixed(0)} MB`;
        console.log(
          `${kind}, ${megabytes} MB, ${name}: ${figures}, failure ${stdout.includes(failure) ? 'shown' : 'lost'}`,
        );
        rmSync(join(home, '.claude'), { recursive: true, force: true });
      }
    }
  }
}

function live() {
  const totals = [0, 0];
  for (const command of ['git log -p -8', 'cat package-lock.json', 'npm ls --all', 'git diff', 'pip list -v']) {
    const { stdout } = spawnSync('sh', ['-c', `${command} 2>&1`], { encoding: 'utf8', maxBuffer: 1 << 28 });
    const sizes = [stdout.length, timed(process.execPath, [slim], stdout).stdout.length];
    sizes.forEach((size, index) => (totals[index] += size));
    console.log(`${command}: ${sizes.join(' to ')} characters`);
  }
  console.log(`in all, ${((1 - totals[1] / totals[0]) * 100).toFixed(1)}% cut`);
}

try {
  const asked = process.argv.slice(2);
  for (const part of [speed, live]) if (asked.length === 0 || asked.includes(part.name)) part();
} finally {
  rmSync(home, { recursive: true, force: true });
}
