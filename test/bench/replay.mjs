// Replays folders of transcripts under the defaults, the `intercept` preset and a plain clamp, on each half apart.
// Usage: node test/bench/replay.mjs FOLDER... [--half held-out|tuning] [--preset NAME]...     (after `npm run build`)
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { root } from '../../scripts/build/paths.mjs';

const halves = ['tuning', 'held-out'];
const { values, positionals } = parseArgs({
  options: {
    half: { type: 'string', default: 'held-out' },
    preset: { type: 'string', multiple: true, default: ['intercept'] },
  },
  allowPositionals: true,
});
if (positionals.length === 0 || !halves.includes(values.half)) {
  console.error('usage: node test/bench/replay.mjs FOLDER... [--half held-out|tuning] [--preset NAME]...');
  process.exit(2);
}

/** A subagent's records bear its parent's id, so the two fall in the same half. */
async function halfOf(file) {
  const input = createReadStream(file);
  let id;
  for await (const line of createInterface({ input })) if ((id = /"sessionId":"([^"]+)"/.exec(line)?.[1])) break;
  input.destroy();
  return halves[
    createHash('sha256')
      .update(id ?? basename(file))
      .digest()[0] % 2
  ];
}

async function filesIn(folder) {
  const files = [];
  for (const name of readdirSync(folder, { recursive: true }).sort()) {
    const file = resolve(folder, name);
    if (name.endsWith('.jsonl') && (await halfOf(file)) === values.half) files.push(file);
  }
  return files;
}

const home = mkdtempSync(join(tmpdir(), 'skim-bench-'));
process.on('exit', () => rmSync(home, { recursive: true, force: true }));
const replay = (args) =>
  JSON.parse(
    execFileSync(process.execPath, [join(root, 'plugin/bin/skim'), 'replay', '--json', ...args], {
      cwd: home,
      env: { HOME: home },
    }),
  );

const setups = [
  ['defaults', []],
  ...values.preset.map((name) => [`\`${name}\` preset`, ['--preset', name]]),
  ['plain clamp', ['--policy', join(root, 'test/bench/plain-clamp.yaml')]],
];
const percent = (share, digits = 1) => `${(share * 100).toFixed(digits)}%`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

const byRule = [];
row('Transcripts', 'Policies', 'Bill', 'Saved', 'Regrets', 'Net', 'Worst case', 'Behind');
row(...Array(8).fill('---'));
for (const folder of positionals) {
  const files = await filesIn(folder);
  for (const [name, args] of files.length > 0 ? setups : []) {
    const { bill, saved, regrets, netShare, worstCase, behind, conversations, rules } = replay([...files, ...args]);
    const shares = [saved / bill, regrets / bill, netShare, worstCase.netShare].map((share) => percent(share));
    row(basename(folder), name, `$${bill.toFixed(0)}`, ...shares, `${behind} of ${conversations}`);
    if (args.length === 0) byRule.push(...rules.map((rule) => ({ folder, ...rule })));
  }
}
console.log();
row('Transcripts', 'Default rule', 'Intercepts', 'Trips back', 'Net');
row(...Array(5).fill('---'));
for (const { folder, rule, intercepts, trips, netShare } of byRule)
  row(basename(folder), rule, intercepts, trips, percent(netShare, 2));
