import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { homePath } from '../../src/store/home.ts';
import { appendRecord, parseRecords } from '../../src/store/private-files.ts';
import { bounds, sweep } from '../../src/store/sweep.ts';
import { bigSource, originalIn } from '../host/support/project.ts';
import { startChild } from '../support/child.ts';
import { scratch } from '../support/scratch.ts';
import { flood, inSkimHome, repo, skim } from '../support/skim.ts';

const pathsUnder = (dir) => readdirSync(dir, { recursive: true }).map((name) => join(dir, name));
const filesUnder = (dir) => pathsUnder(dir).filter((path) => statSync(path).isFile());
const ledgerText = () =>
  filesUnder(homePath('ledger'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('');
const outputOf = (n) => `${flood(300)}error: run ${n} failed`;

function readOf(path, content) {
  const lines = content.split('\n');
  const file = { filePath: path, content, startLine: 1, numLines: lines.length, totalLines: lines.length };
  const text = lines.map((line, index) => `${index + 1}\t${line}`).join('\n');
  return {
    call: { id: path, tool: 'Read', input: { file_path: path } },
    result: { text, result: { type: 'text', file } },
  };
}

test('16 conversations on one store lose no record and mix no digest', async () => {
  const children = Array.from({ length: 16 }, (_, n) => startChild({ sessionId: `s${n}` }));
  await Promise.all(
    children.map(async (child, c) => {
      const runs = Array.from({ length: 25 }, (_, n) => `${c}-${n}`);
      const replies = await Promise.all(runs.map((run) => child.bash(`./build ${run}`, outputOf(run))));
      expect(child.notices).toEqual([]);
      expect(replies.map(({ text }) => readFileSync(originalIn(text), 'utf8'))).toEqual(runs.map(outputOf));
      await child.stop();
    }),
  );
  expect(
    ledgerText()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).action),
  ).toEqual(Array(400).fill('digest'));
});

// Stops the process in the middle of its nth write, having written half of the bytes.
const killer = `const fs = require('node:fs');
let left = Number(process.env.KILL_AT);
for (const name of ['writeFileSync', 'appendFileSync']) {
  const write = fs[name];
  fs[name] = (path, data, options) => {
    if (--left !== 0) return write(path, data, options);
    try { write(path, data.slice(0, data.length >> 1), options); } finally { process.kill(process.pid, 'SIGKILL'); }
  };
}`;

test('a kill in the middle of any write leaves no digest without its original, and costs no later record', async () => {
  const nodeArgs = ['--require', join(scratch({ 'kill.cjs': killer }), 'kill.cjs')];
  let kills = 0;
  for (let at = 1, survived = false; !survived; at++) {
    inSkimHome({ 'policies/a.yaml': `version: 1 # ${at}` });
    const doomed = startChild({ sessionId: `s${at}`, nodeArgs, env: { KILL_AT: String(at) } });
    const run = await doomed.bash('./build', outputOf(at));
    if (run) expect(readFileSync(originalIn(run.text), 'utf8')).toBe(outputOf(at));
    survived = Boolean(await doomed.ask('after', readOf('/repo/a.ts', bigSource(`a${at}x`))));
    await doomed.stop();
    kills += survived ? 0 : 1;

    const next = startChild({ sessionId: `s${at}` });
    expect((await next.ask('after', readOf('/repo/b.ts', bigSource(`a${at}x`)))).text).toContain(`a${at}x119`);
    expect(next.notices).toEqual([]);
    await next.stop();
    expect(parseRecords(ledgerText()).at(-1)).toMatchObject({
      session: `s${at}`,
      call: '/repo/b.ts',
      action: 'digest',
    });
  }
  expect(kills).toBeGreaterThanOrEqual(7);
});

test.skipIf(spawnSync('prlimit', ['--version']).status !== 0)(
  'on a full disk the result passes, and the user is told once',
  async () => {
    const full = startChild({ prefix: ['/usr/bin/prlimit', '--fsize=2000'] });
    expect([await full.bash('./a', outputOf(1)), await full.bash('./b', outputOf(2))]).toEqual([{}, {}]);
    expect(full.notices).toEqual([expect.stringContaining('EFBIG')]);
    await full.stop();
    expect(filesUnder(join(process.env.HOME, 'projects'))).toEqual([]);
  },
);

test.each(['garbage\0{', '{}', '[1]', 'null'])('a store in which every file holds %j still works', async (junk) => {
  inSkimHome({ 'policies/a.yaml': 'version: 1' });
  const cwd = repo({ '.skim/a.yaml': 'version: 1' });
  skim(['policy', 'trust', '--yes'], { cwd });
  for (const round of [1, 2]) {
    const child = startChild({ cwd });
    await child.ask('start', { hostVersion: '1' });
    expect((await child.ask('after', readOf(`/repo/${round}.ts`, bigSource()))).text).toContain('invoice119');
    await child.stop();
    for (const file of filesUnder(homePath()).filter((path) => !path.endsWith('.yaml'))) writeFileSync(file, junk);
  }
  for (const command of ['stats', 'explain', 'doctor'])
    expect(skim([command], { cwd })).toMatchObject({ status: 0, stderr: '' });
});

test('all that is stored is private, and no argument or output is in the ledger, the log or the memory', async () => {
  const child = startChild();
  await child.ask('start', { hostVersion: '1' });
  await child.bash('deploy --token=s3cr3t-arg', `${outputOf(1)}\ns3cr3t-output`);
  await child.ask('after', readOf('/repo/a.ts', bigSource()));
  await child.stop();
  skim(['filter', '--command', 'deploy --token=s3cr3t-arg'], { input: flood() });
  skim(['off']);
  const stored = [homePath(), ...pathsUnder(homePath()), ...pathsUnder(join(process.env.HOME, 'projects'))];
  expect(stored.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
  expect(filesUnder(homePath()).filter((path) => readFileSync(path, 'utf8').includes('s3cr3t'))).toEqual([]);
});

test('a sweep removes what is too old or past the size, oldest first', () => {
  const { days, megabytes } = bounds.cache;
  const ages = { new: 0, big: 1, behind: 2 };
  for (const [name, age] of Object.entries(ages)) {
    appendRecord(homePath('cache', name), {});
    if (name === 'big') truncateSync(homePath('cache', name), megabytes * 2 ** 20);
    utimesSync(homePath('cache', name), 0, Date.now() / 1000 - age * 86_400);
  }
  for (const name of ['recent', 'old']) appendRecord(homePath('sessions', name), {});
  utimesSync(homePath('sessions', 'old'), 0, Date.now() / 1000 - (bounds.sessions.days + days) * 86_400);
  sweep();
  expect([readdirSync(homePath('cache')), readdirSync(homePath('sessions'))]).toEqual([['new'], ['recent']]);
});

test.skipIf(!existsSync('/proc/self/status'))('5,000 calls through one child leave its memory flat', async () => {
  const { child, bash, stop } = startChild({ nodeArgs: ['--max-old-space-size=48', '--max-semi-space-size=2'] });
  const megabytes = () => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]) / 1024;
  let warm;
  for (let n = 0; n < 5000; n++) {
    const { text } = await bash(`./build ${n}`, n % 4 ? `src/a${n}.ts:${n}: fine` : outputOf(n));
    expect(text === undefined).toBe(n % 4 !== 0);
    if (n === 1500) warm = megabytes();
  }
  expect(megabytes() - warm).toBeLessThan(20);
  await stop();
});
