// How many of the facts in captured command outputs reach the model, and in how many characters.
//   node test/bench/outputs.mjs [--cases DIR] [--verbose]
// Needs `npm run build`. tokenjuice is scored too once `npm ci` has been run in this folder.
// A case is a folder with output.txt and case.json: { command, exitCode, keep: [the facts, as exact text] }.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, stripVTControlCharacters } from 'node:util';
import { execaSync } from 'execa';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const timeLimitMs = 60_000;
const tokenjuiceCli = here('node_modules/tokenjuice/dist/cli/main.js');

export function loadCases(dir = here('cases')) {
  const folders = readdirSync(dir, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  if (folders.length === 0) throw new Error(`${dir} has no case folders`);
  return folders.map(({ name }) => ({
    name,
    output: readFileSync(join(dir, name, 'output.txt'), 'utf8'),
    ...JSON.parse(readFileSync(join(dir, name, 'case.json'), 'utf8')),
  }));
}

/** Runs a reducer's program in a throwaway home, so that no setting of the user's bears on the result. */
function run(program, args, input) {
  const home = mkdtempSync(join(tmpdir(), 'skim-bench-'));
  const env = { PATH: process.env.PATH, HOME: home, TOKENJUICE_STATS: 'off' };
  try {
    const options = { input, env, extendEnv: false, cwd: home, stripFinalNewline: false, timeout: timeLimitMs };
    return execaSync(program, args, options).stdout;
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** Each gives the text that the model would read of a case. */
export const reducers = {
  /** Claude Code 2.1.358 by itself. */
  host({ output, exitCode }) {
    if (exitCode === 0) return output.length > 30_000 ? output.slice(0, 2000) : output;
    const kept = output.slice(0, 30_000);
    return kept.length > 10_000 ? `${kept.slice(0, 5000)}\n${kept.slice(-5000)}` : kept;
  },
  clamp({ output }) {
    const lines = stripVTControlCharacters(output).split('\n');
    return (lines.length > 250 ? [...lines.slice(0, 60), ...lines.slice(-30)] : lines).join('\n');
  },
  tokenjuice({ command, output, exitCode }) {
    const request = { toolName: 'exec', command, argv: command.split(' '), combinedText: output, exitCode };
    return JSON.parse(run(process.execPath, [tokenjuiceCli, 'reduce-json'], JSON.stringify(request))).inlineText;
  },
  skim: ({ command, output, exitCode }) =>
    run(here('../../plugin/bin/skim'), ['filter', '--command', command, '--exit-code', String(exitCode)], output),
};

/** A reducer that overruns leaves the model what the host shows. */
function shownBy(reduce, one) {
  try {
    return reduce(one);
  } catch (error) {
    if (!error.timedOut) throw error;
    console.error(`${reduce.name} did not finish ${one.name} in ${timeLimitMs / 1000} s`);
    return reducers.host(one);
  }
}

export function score(cases, reduce) {
  const rows = cases.map((one) => {
    const shown = shownBy(reduce, one);
    return { name: one.name, chars: shown.length, lost: one.keep.filter((fact) => !shown.includes(fact)) };
  });
  const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
  const chars = sum(rows, (row) => row.chars);
  return {
    rows,
    facts: 1 - sum(rows, (row) => row.lost.length) / sum(cases, (one) => one.keep.length),
    whole: rows.filter((row) => row.lost.length === 0).length,
    ofRaw: chars / sum(cases, (one) => one.output.length),
    ofHost: chars / sum(cases, (one) => reducers.host(one).length),
  };
}

function report() {
  const { values } = parseArgs({ options: { cases: { type: 'string' }, verbose: { type: 'boolean' } } });
  const cases = loadCases(values.cases);
  const percent = (share) => `${(share * 100).toFixed(1)}%`;
  for (const [name, reduce] of Object.entries(reducers)) {
    if (name === 'tokenjuice' && !existsSync(tokenjuiceCli)) {
      console.log('tokenjuice  not installed: run `npm ci` in test/bench');
      continue;
    }
    const { rows, facts, whole, ofRaw, ofHost } = score(cases, reduce);
    console.log(
      `${name.padEnd(11)} facts ${percent(facts)}, ${whole}/${cases.length} cases whole, ` +
        `${percent(ofRaw)} of raw characters, ${percent(ofHost)} of what the host shows`,
    );
    if (!values.verbose || name !== 'skim') continue;
    for (const { name, chars, lost } of rows)
      console.log(' ', name, chars, ...lost.map((fact) => JSON.stringify(fact)));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) report();
