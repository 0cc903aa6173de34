// What the mod adds to a tool call inside the real Claude Code: from the scripted model's call to its next request.
import { join } from 'node:path';
import { bash, drive, read } from '../../host/support/claude.ts';
import { scratch } from '../../support/scratch.ts';
import { log, source } from './inputs.mjs';
import { median } from './timing.mjs';

const calls = 20;
const warmUp = 4;

/** Each gives the nth call, and writes the file that it reads. Short conversations keep the host's own time steady. */
const kinds = {
  'Bash, left alone': (n) => [bash(`echo ${n}`)],
  'Read, 1 KB, left alone': (n) => [`tiny${n}.ts`, source(20, n)],
  'Read, 10 KB, left alone': (n) => [`small${n}.ts`, source(180, n)],
  'Bash, 3 KB': (n) => [`small${n}.out`, log(3000, n)],
  'Bash, 30 KB': (n) => [`usual${n}.out`, log(29_000, n)],
  'Bash, 300 KB': (n) => [`large${n}.out`, log(300_000, n)],
  'Read, 2,000 lines': (n) => [`fresh${n}.ts`, source(2000, n)],
  'Read, 2,000 lines, cached': (n) => [`same${n}.ts`, source(2000, 1)],
};

async function timesOf(kind, plugins) {
  const made = Array.from({ length: calls }, (_, n) => kind(n + 1));
  const cwd = scratch({
    '.git/HEAD': '',
    'show.sh': 'cat "$1"',
    ...Object.fromEntries(made.filter((one) => one.length === 2)),
  });
  const turns = made.map(([name, text]) =>
    !text ? name : name.endsWith('.ts') ? read(join(cwd, name)) : bash(`sh show.sh ${name}`),
  );
  const { results } = await drive({ cwd, turns, plugins });
  return results.slice(warmUp).map((result) => result.ms);
}

export async function* modRows(rounds) {
  for (const [input, kind] of Object.entries(kinds)) {
    const [bare, withSkim] = [[], []];
    for (let round = 0; round < rounds; round++) {
      bare.push(...(await timesOf(kind, [])));
      withSkim.push(...(await timesOf(kind, undefined)));
    }
    yield { name: 'mod', input, skim: median(withSkim), floor: median(bare) };
  }
}
