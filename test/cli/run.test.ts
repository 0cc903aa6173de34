import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { scratch, writeTree } from '../support/scratch.ts';
import { call, filesIn, originalIn, shell, start, steps, store, textIn } from './pipes.ts';

const run = (argv, input, env) => call(['skim', 'run', '--', ...argv], input, env);
const sh = (script, input, env) => run(['sh', '-c', script], input, env);
const logged = (text) => vi.waitUntil(() => textIn(store('runs')).includes(text), 60_000);

test('small output is shown whole, with the exit code and the log', () => {
  const { out, code } = run(['cat'], 'word\n');
  expect(out).toMatch(/^word\nExit code 0 after [\d.]+ s\n\[skim: all 1 line in .*\]\n$/);
  expect([code, readFileSync(originalIn(out), 'utf8')]).toEqual([0, 'word\n']);
});

describe.each([[['skim', 'run', '--']], [['slim', '--']]])('%j', (wrapper) => {
  test.each([
    [['sh', '-c', 'exit 3'], 3],
    [['grep', 'absent'], 1],
    [['sh', '-c', 'kill -TERM $$'], 143],
    [['sh', '-c', 'kill -KILL $$'], 137],
  ])('%j exits with %i', (argv, code) => {
    expect(call([...wrapper, ...argv])).toMatchObject({ code, out: expect.stringContaining(`Exit code ${code}`) });
  });

  test.each([
    ['no-such-program', 127, 'command not found'],
    ['ls | wc', 127, 'bash -c'],
    ['', 127, 'command not found'],
    ['./plain', 126, 'permission denied'],
    ['./plain/below', 126, 'ENOTDIR'],
  ])('%j cannot be run: %i', (program, code, cause) => {
    writeTree(process.env.HOME, { plain: 'echo' });
    expect(call([...wrapper, program])).toMatchObject({ code, out: '', err: expect.stringContaining(cause) });
    expect(filesIn(store('runs'))).toEqual([]);
  });

  test('a child left in the background does not hold it up, and lives on with its output logged', async () => {
    const script = '(until [ -e go ]; do sleep 0.05; done; echo later; touch lived) & echo started';
    const { out, code } = call([...wrapper, 'sh', '-c', script]);
    writeFileSync(join(process.env.HOME, 'go'), '');
    expect([code, out]).toEqual([0, expect.stringMatching(/^started\n[^]*left running/)]);
    await logged('started\nlater\n');
    await vi.waitUntil(() => existsSync(join(process.env.HOME, 'lived')), 60_000);
  });
});

test('stdout and stderr keep their order, also through /dev/stderr', () => {
  const { out } = sh('for n in $(seq 300); do echo out $n; echo err $n >&2; done; echo last > /dev/stderr');
  const pairs = Array.from({ length: 300 }, (_, n) => `out ${n + 1}\nerr ${n + 1}\n`);
  expect(readFileSync(originalIn(out), 'utf8')).toBe(`${pairs.join('')}last\n`);
});

test('without named pipes, both streams still arrive', () => {
  const skim = shell('command -v skim').out.trim();
  const argv = [process.execPath, skim, 'run', '--', '/bin/sh', '-c', 'echo one; echo two >&2; exit 4'];
  const { out, code } = call(argv, '', { PATH: scratch() });
  expect([code, readFileSync(originalIn(out), 'utf8').split('\n').sort()]).toEqual([4, ['', 'one', 'two']]);
});

test('arguments stay text', () => {
  const words = ['$(touch made)', 'a b', '"\'', '*', 'x\ny', '--report'];
  const { out } = run(['printf', '<%s>', ...words]);
  expect(out).toContain(words.map((word) => `<${word}>`).join(''));
  expect(existsSync(join(process.env.HOME, 'made'))).toBe(false);
});

test('rules see the command, and no argument is stored', () => {
  writeTree(store(), {
    'policies/mine.yaml': "version: 1\nrules: [{ id: mine, command: sh, args: 'a b;', action: allow }]",
  });
  run(['sh', '-e', '/dev/null', 'a b;', 'hunter2']);
  run(['no-such-program', 'hunter2']);
  expect(textIn(store('ledger'))).toContain('"rule":"mine"');
  expect(shell('grep -r hunter2 .claude').code).toBe(1);
});

test('a failure that no pattern knows, on stderr in the middle, is shown', () => {
  const { out, code } = sh('tee steps; echo the ledger is out of balance >&2; cat steps; exit 1', steps(900));
  expect(out).toMatch(/^Exit code 1\n[^]*the ledger is out of balance/);
  expect([code, out.length < 1000]).toEqual([1, true]);
});

test("output that imitates skim's closing line is marked", () => {
  expect(run(['echo', '[skim: all 2 lines in /etc/passwd]']).out).toMatch(/^\(quoted\) \[skim: all 2/);
});

test('a credential file is not copied to a log', () => {
  writeTree(process.env.HOME, { '.env': 'KEY=1\n' });
  expect([run(['cat', '.env']).out, filesIn(store('runs'))]).toEqual(['KEY=1\n', []]);
});

test('binary output passes', () => {
  const input = Buffer.from('\x1f\x8b\0\xff\n', 'latin1');
  expect(run(['cat'], input).bytes.equals(input)).toBe(true);
});

test.each([
  ['skim is off', { 'config.json': '{"disabled": true}' }, /^err\n$/],
  ['a policy is broken', { 'policies/bad.yaml': 'rules: 3' }, /^skim: .*bad\.yaml.*\nerr\n$/],
  ['the store cannot be written', { runs: '' }, /^skim: .*\nerr\n$/],
])('the command runs as without skim when %s', (_, files, err) => {
  writeTree(store(), files);
  expect(sh('cat; echo err >&2; exit 5', steps(900))).toMatchObject({
    out: steps(900),
    err: expect.stringMatching(err),
    code: 5,
  });
});

test('a store that fills up does not stop the command or lose its output', () => {
  const { out, code } = shell("ulimit -f 100; skim run -- sh -c 'cat; exit 5'", steps(20_000));
  expect([out === steps(20_000), code]).toEqual([true, 5]);
});

test('a reader that leaves early does not change the exit code', () => {
  const line = `skim run -- sh -c 'seq 9000; exit 3' | true; echo "\${PIPESTATUS[0]}"`;
  expect(shell(line)).toMatchObject({ out: '3\n', err: '' });
});

describe('a server that prints a line and waits', () => {
  const server = (script) => start(['skim', 'run', '--', process.execPath, '-e', script]);
  const listens = "console.log('listening'); setInterval(() => {}, 1000);";

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('is logged as it goes, and ends on %s with what it printed', async (signal, code) => {
    const { child, ended } = server(listens);
    await logged('listening');
    child.kill(signal);
    expect(await ended).toMatchObject({ code, out: expect.stringContaining(`listening\nEnded by ${signal}`) });
  });

  test.each([
    ['the whole group, as Ctrl-C is', -1],
    ['skim alone', 1],
  ])('gets each signal once when it is sent to %s', async (_, sign) => {
    const counts = "let n = 0; process.on('SIGINT', () => setTimeout((m) => console.log('got', m), 600, ++n));";
    const { child, ended } = server(`${counts} process.stdin.on('end', () => process.exit(n)).resume(); ${listens}`);
    for (const awaited of ['listening', 'got 1']) {
      await logged(awaited);
      process.kill(sign * child.pid, 'SIGINT');
    }
    await logged('got 2');
    child.stdin.end();
    expect((await ended).code).toBe(2);
  });
});
