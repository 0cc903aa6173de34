import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { recordsIn } from '../../src/store/ledger.ts';
import { chooseTransport } from '../../src/worker/transports/choose.ts';
import { cliTransport } from '../../src/worker/transports/cli.ts';
import { scratch, writeTree } from '../support/scratch.ts';
import { haiku, ledgerSource, mapReply } from '../worker/support.ts';
import { bareEnv, claudes, drive, hasNoClaude, read, startModel, write } from './support/claude.ts';
import { project } from './support/project.ts';
import { via } from './support/routes.ts';

const files = Object.fromEntries([0, 1, 2, 3].map((n) => [`post${n}.ledger`, ledgerSource(60 + n)]));
const workerRequests = (requests) => requests.filter((request) => JSON.stringify(request.messages).includes('<data>'));

function usesIn(home) {
  const dir = join(home, '.claude/skim/ledger');
  return readdirSync(dir).flatMap((name) =>
    recordsIn(readFileSync(join(dir, name), 'utf8')).flatMap(({ worker }) => worker ?? []),
  );
}

describe.skipIf(hasNoClaude)('under the mod', () => {
  test.each([
    ['newest', 'host'],
    ['firstMods', 'api'],
  ])('%s maps an unknown language by the %s transport, and guards the file', async (version, transport) => {
    const cwd = project(files);
    const path = join(cwd, 'post0.ledger');
    const { texts, requests, home } = await drive({
      claude: claudes[version],
      cwd,
      turns: [read(path), write(path, 'END')],
      allow: ['Write'],
      worker: () => `\`\`\`json\n${mapReply({ symbols: [{ name: 'POST_5', line: 55 }] })}\n\`\`\``,
    });
    expect(texts[0]).toContain('1-300 “daily batches”; 51 POST_5');
    expect(texts[1]).toContain('have not read: 1-600');
    expect(workerRequests(requests)).toMatchObject([{ model: haiku }]);
    expect(JSON.stringify(workerRequests(requests))).not.toContain('cache_control');
    expect(usesIn(home)).toMatchObject([{ transport, usd: 0.00015, failed: false }]);
  });

  test('a slow call holds up no other, and is not taken for a hung process', async () => {
    const cwd = project(files);
    const order = [];
    const worker = async (request) => {
      const isSlow = !JSON.stringify(request.messages).includes('BATCH 60');
      if (isSlow) await sleep(10_000);
      order.push(isSlow ? 'slow' : 'quick');
      return mapReply({ summary: order.at(-1) });
    };
    const turns = [['post0.ledger', 'post1.ledger', 'src/billing.ts'].map((name) => read(join(cwd, name)))];
    const { texts, home } = await drive({ cwd, turns, worker });
    expect(texts).toEqual(['“slow”', '“quick”', 'invoice119'].map((own) => expect.stringContaining(own)));
    expect(order).toEqual(['quick', 'slow']);
    expect(usesIn(home).map(({ ms }) => ms > 9000)).toEqual([false, true]);
  });

  test('an API error, a timeout and a malformed reply each pass the file, and then the worker is paused', async () => {
    const cwd = project(files);
    const home = scratch({ '.claude/skim/config.json': '{ "worker_timeout_sec": 3 }' });
    const answers = [400, new Promise(() => {}), 'Sorry'];
    const turns = Object.keys(files).map((name) => read(join(cwd, name)));
    const { texts, requests } = await drive({ cwd, home, turns, worker: () => answers.shift() });
    expect(texts).toEqual(turns.map(() => expect.stringContaining('591\tPROC POST_59')));
    expect(workerRequests(requests)).toHaveLength(3);
    expect(readFileSync(join(home, '.claude/skim/errors.jsonl'), 'utf8')).toMatch(
      /400[^]*no reply in 3 s[^]*not JSON.*paused/,
    );
  });
});

describe.skipIf(hasNoClaude).each(Object.keys(claudes))('the real claude, %s', (version) => {
  test("under -p sends the text alone, to the conversation's endpoint, and runs and keeps nothing", async () => {
    const model = await startModel({ worker: () => 'hello' });
    const home = scratch({ 'note.txt': 'a private note', '.claude/CLAUDE.md': 'a private memory' });
    const hook = [{ hooks: [{ type: 'command', command: `touch '${home}/hooked'` }] }];
    const settings = { env: { ANTHROPIC_BASE_URL: `${model.url}/other` }, hooks: { SessionStart: hook, Stop: hook } };
    writeTree(home, { '.claude/settings.json': JSON.stringify(settings) });
    const prompt = `Map this.\n1\tsee @${home}/note.txt`;
    const answer = await cliTransport(claudes[version], bareEnv(home, model.url))
      .send({ model: haiku, prompt, maxTokens: 500, timeoutMs: 55_000 })
      .finally(model.close);

    expect(answer).toMatchObject({ text: 'hello', usd: expect.closeTo(0.00015, 8) });
    expect(model.requests).toMatchObject([{ model: haiku, tools: [], max_tokens: 500 }]);
    expect(JSON.stringify(model.requests)).not.toMatch(/a private|cache_control|budget_tokens/);
    expect(readdirSync(home, { recursive: true }).filter((name) => name.endsWith('.jsonl'))).toEqual([]);
    expect(existsSync(join(home, 'hooked'))).toBe(false);
  });

  test('tells a key that stands alone from one beside a login', async () => {
    const PATH = scratch();
    symlinkSync(claudes[version], join(PATH, 'claude'));
    const model = await startModel({});
    onTestFinished(model.close);
    const env = { ...bareEnv(scratch(), model.url), PATH, CLAUDE_CODE_ENTRYPOINT: 'cli' };
    expect((await chooseTransport(haiku, env)).name).toBe('api');
    expect(
      (await chooseTransport(haiku, { ...env, CLAUDE_CODE_OAUTH_TOKEN: 'not-a-real-token' })).name,
    ).toBeUndefined();
  });
});

describe.skipIf(hasNoClaude).each(['command hooks', 'command hooks on 2.1.240'])('by %s', (route) => {
  test('a file is mapped, and the pause holds from one hook process to the next', async () => {
    const cwd = project({ ...files, 'post4.ledger': ledgerSource(64) });
    const answers = [mapReply(), 500, 500, 'Sorry', mapReply()];
    const turns = [0, 1, 2, 3, 4].map((n) => read(join(cwd, `post${n}.ledger`)));
    const { texts, home } = await drive({ ...via(route), cwd, turns, worker: () => answers.shift() });
    expect(texts.map((text) => text.includes('“daily batches”; 31 POST_3'))).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(usesIn(home)).toMatchObject([false, true, true, true].map((failed) => ({ transport: 'api', failed })));
  });

  test('claude -p works from inside a hook, and is no second conversation to skim', async () => {
    const { claude, home, plugins } = via(route, { config: { model: 'haiku' } });
    const bin = scratch();
    symlinkSync(claude, join(bin, 'claude'));
    const env = { PATH: `${bin}:${bareEnv().PATH}` };
    const cwd = project(files);
    const turns = [read(join(cwd, 'post0.ledger'))];
    const { texts, requests } = await drive({ claude, home, plugins, env, cwd, turns, worker: () => mapReply() });
    expect(texts[0]).toContain('“daily batches”; 31 POST_3');
    expect(workerRequests(requests)).toHaveLength(1);
    expect(usesIn(home)).toMatchObject([{ transport: 'cli', usd: expect.any(Number), failed: false }]);
    expect(readdirSync(join(home, '.claude/skim/sessions')).filter((name) => name.endsWith('.jsonl'))).toHaveLength(1);
  });
});
