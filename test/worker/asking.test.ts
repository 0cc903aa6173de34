import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { StoredMemory } from '../../src/store/stored-memory.ts';
import { buildLog, haiku, ledgerSource, mapReply, scripted, workerRule } from './support.ts';

const log = buildLog().join('\n');
const runReply = JSON.stringify({ summary: 'Built', quotes: [] });

describe('the cost', () => {
  test('is priced from the tokens, and a repeat of the content is free', async () => {
    const { read, entries, requests } = await scripted(mapReply());
    expect((await read('a.ledger')).text).toBe((await read('b.ledger')).text);
    expect(requests).toEqual([expect.objectContaining({ model: haiku, timeoutMs: 45_000 })]);
    expect(entries.map(({ worker }) => worker)).toEqual([
      { usd: 0.011, ms: expect.any(Number), transport: 'api', cached: false, failed: false },
      { usd: 0, ms: expect.any(Number), transport: 'cache', cached: true, failed: false },
    ]);
  });

  test('of a model with no price is not guessed, and its replies are cached apart', async () => {
    await (await scripted(mapReply())).read('a.ledger');
    const { read, entries } = await scripted(mapReply(), { settings: { model: 'claude-new-9', min_worker_margin: 0 } });
    await read('a.ledger');
    expect(entries[0].worker).toMatchObject({ usd: undefined, cached: false, failed: false });
  });

  test('is recorded when the digest is then discarded, cannot be saved, or comes before the call', async () => {
    const discarded = await scripted(mapReply(), { settings: { min_saving: 1 } });
    await discarded.read('a.ledger');
    const originalOf = () => {
      throw new Error('disk full');
    };
    const unsaved = await scripted(runReply, { policy: workerRule(), world: { originalOf } });
    await unsaved.run('./build', log);
    const policy = { version: 1, rules: [{ ...workerRule().rules[0], phase: 'call' }] };
    const preview = async () => ({ text: `${log}!`, shownChars: log.length, failed: false });
    const early = await scripted('no', { policy, world: { preview }, settings: { min_saving: 1 } });
    await early.call('Bash', { command: './build' }, '', {}, { phase: 'call', result: undefined });
    for (const { entries } of [discarded, unsaved, early])
      expect(entries).toMatchObject([{ action: 'allow', worker: { usd: 0.011 } }]);
  });

  test.each([
    ['the margin is out of reach', { min_worker_margin: 50 }, {}],
    ["the worker is as dear as the conversation's model", { model: 'claude-opus-5-6' }, {}],
    ["the conversation's model is cheaper still", {}, { model: 'claude-haiku-5-5' }],
    ['it is a dry run', { dry_run: true, min_worker_margin: 0 }, {}],
  ])('is not spent when %s', async (_, settings, call) => {
    const { read, requests, entries } = await scripted(mapReply(), { settings });
    expect(await read('a.ledger', ledgerSource(), call)).toMatchObject({ action: 'allow', rule: 'big-file' });
    expect([requests, entries[0].worker]).toEqual([[], undefined]);
  });

  test('has a time limit of at most 55 s', async () => {
    const { read, requests } = await scripted(mapReply(), { settings: { worker_timeout_sec: 600 } });
    await read('a.ledger');
    expect(requests[0].timeoutMs).toBe(55_000);
  });
});

describe('a failure', () => {
  test.each([
    ['prose', 'I cannot help with that', 'is not JSON'],
    ['cut short', mapReply().slice(0, 90), 'is not JSON'],
    [
      'of the wrong shape',
      mapReply({ ranges: [{ start: 'one', end: 2, about: '' }] }),
      'ranges/0/start must be integer',
    ],
    ['about another file', mapReply({ ranges: [{ start: 700, end: 800, about: 'x' }] }), 'too little'],
    ['an error', () => ({ failure: 'status 529' }), 'status 529'],
    ['a throw', () => Promise.reject(new Error('blocked model')), 'blocked model'],
  ])('(%s) leaves the file unchanged, is reported, and is not cached', async (_, answer, cause) => {
    const { read, entries, faults, requests } = await scripted(answer);
    expect((await read('a.ledger')).action).toBe('allow');
    expect(entries[0].worker.failed).toBe(true);
    expect(faults).toEqual([expect.stringContaining(cause)]);
    await read('b.ledger');
    expect(requests).toHaveLength(2);
  });

  test('gives way to a deterministic digest', async () => {
    const { run, read, requests } = await scripted('no', { policy: workerRule(), settings: { min_worker_margin: 0 } });
    expect((await run('./build', `${log}\nerror: cannot link`, 1)).text).toMatch(
      /^Exit code 1\n[^]*\[… [^]*error: cannot link/,
    );
    const source = Array.from({ length: 200 }, (_, n) => `def rate_${n}(amount):\n    return ${'1'.repeat(60)}\n`);
    expect((await read('rates.py', source.join(''))).text).toMatch(/^Map of the file, not its text \(python/i);
    expect(requests).toHaveLength(2);
  });

  test('three times in a row pauses the worker for that conversation, in any process', async () => {
    const sent = [];
    for (const [n, answer] of ['no', 'no', mapReply(), 'no', 'no', 'no', mapReply(), mapReply()].entries()) {
      const { read, requests } = await scripted(answer, {
        world: { memory: new StoredMemory(n < 7 ? 'one' : 'two').catchUp() },
      });
      await read('a.ledger', ledgerSource(60 + n), { agentId: n % 2 ? 'subagent' : undefined });
      sent.push(requests.length);
    }
    expect(sent).toEqual([1, 1, 1, 1, 1, 1, 0, 1]);
  });
});

describe('command output', () => {
  test.each([
    ['built-in', 0],
    ['preset', 1],
    ['user', 1],
    ['repo', 1],
  ])('by a %s rule makes %i calls', async (layer, count) => {
    const { run, requests, world } = await scripted(runReply, { policy: workerRule() });
    world.policies.rules = world.policies.rules.map((rule) => (rule.id === 'mine' ? { ...rule, layer } : rule));
    expect((await run('./build', log)).rule).toBe('mine');
    expect(requests).toHaveLength(count);
  });

  test("is not sent by an untrusted repository's rule", async () => {
    const { run, requests } = await scripted(runReply, {
      files: { '.skim/policy.yaml': JSON.stringify(workerRule()) },
    });
    expect((await run('./build', log)).rule).toBe('long-output');
    expect(requests).toEqual([]);
  });
});

describe('under a rule that sends everything', () => {
  const text = ledgerSource();
  const hitsIn = (path) => text.replace(/^(?=.)/gm, () => `${path}:7:`);
  async function sends(act) {
    const files = { '.env': text, 'keys/deploy.pem': text, 'src/a.x': text, 'src/my b.x': text };
    const staged = await scripted('no', {
      policy: workerRule([{ worker: { as: 'run' } }]),
      settings: { min_worker_margin: 0 },
      files,
    });
    symlinkSync(join(staged.cwd, '.env'), join(staged.cwd, 'src/link.x'));
    expect((await act(staged)).rule).toBe('mine');
    return staged.requests.length > 0;
  }

  test.each([
    ['.env', text, false],
    ['.ENV.local', text, false],
    ['src/link.x', text, false],
    ['src/a.x', `${text}-----BEGIN OPENSSH PRIVATE KEY-----\n`, false],
    ['src/a.x', `${text}\0`.slice(-7000), false],
    ['src/a.x', text, true],
  ])('a Read of %s (%#)', async (name, content, isSent) => {
    expect(await sends(({ read }) => read(name, content))).toBe(isSent);
  });

  test.each([
    ['cat .env', text, false],
    ['cd src && cat link.x', text, false],
    ['cat src/a.x; sort < .env', text, false],
    ['git show HEAD:keys/deploy.pem', text, false],
    ['cat .e*', text, false],
    ['cat "$FILE"', text, false],
    ['find . -type f | xargs cat', text, false],
    ['grep -rh MOVE', text, false],
    ['grep -rn MOVE .', `${hitsIn('./src/a.x')}./.env:3:MOVE`, false],
    ['grep -Rn MOVE src', `${hitsIn('src/a.x')}src/link.x:3:MOVE`, false],
    ['rg --color=always MOVE', `${hitsIn('src/a.x')}\x1b[35mkeys/deploy.pem\x1b[0m:3:MOVE`, false],
    ['git diff', `diff --git a/.env b/.env\n--- a/.env\n+++ b/.env\n${text}`, false],
    ['./show-config', `${text}export STRIPE_SECRET_KEY="0123456789"`, false],
    ['cat src/a.x', text, true],
    ['./build', `${text}    at process.env.HOME (main.js:3)`, true],
    ["grep -rn -C1 'MO.*E' .", `${hitsIn('./src/a.x')}--\n./src/my b.x-2-END\n./src/my b.x:3:MOVE`, true],
  ])('%s', async (command, output, isSent) => {
    expect(await sends(({ run }) => run(command, output))).toBe(isSent);
  });

  test.each([
    ['src/a.x', true],
    ['.env', false],
    ['src/link.x', false],
  ])('a Grep with hits in %s', async (path, isSent) => {
    expect(await sends(({ call }) => call('Grep', { pattern: 'MOVE' }, hitsIn(path)))).toBe(isSent);
  });
});
