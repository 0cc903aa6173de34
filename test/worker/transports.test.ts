import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { noteHost } from '../../src/store/seen-host.ts';
import { apiTransport } from '../../src/worker/transports/api.ts';
import { chooseTransport } from '../../src/worker/transports/choose.ts';
import { findClaude } from '../../src/worker/transports/claude.ts';
import { cliTransport } from '../../src/worker/transports/cli.ts';
import { hostTransport } from '../../src/worker/transports/host.ts';
import { scratch } from '../support/scratch.ts';
import { fakeClaude, haiku, mapReply, prints } from './support.ts';

const request = { model: haiku, prompt: 'Map `this` $(text)', maxTokens: 500, timeoutMs: 30_000 };
const usage = { input_tokens: 1000, output_tokens: 100 };
const isWindows = process.platform === 'win32';

async function listen(answer) {
  const seen = [];
  const server = createServer(async (incoming, response) => {
    seen.push({ url: incoming.url, headers: incoming.headers, body: JSON.parse(await text(incoming)) });
    answer(response.setHeader('content-type', 'application/json'));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    seen,
    env: {
      ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}/gateway`,
      ANTHROPIC_API_KEY: 'not-a-real-key',
    },
  };
}

const replying = (reply) => (response) =>
  response.end(JSON.stringify({ content: [{ type: 'text', text: reply }], usage }));

test('tests have no transport unless they set one up', async () => {
  expect((await chooseTransport(haiku, process.env)).reason).toBe('no claude on PATH, and no API key');
});

test("the host's transport gives up on a call that never returns", async () => {
  const answer = await hostTransport(() => new Promise(() => {})).send({ ...request, timeoutMs: 20 });
  expect(answer).toEqual({ failure: 'no reply in 0.02 s' });
});

describe('the API', () => {
  test('gets one bare request', async () => {
    const { seen, env } = await listen(replying('hello'));
    expect(await apiTransport(env).send(request)).toEqual({ text: 'hello', usage });
    expect(seen).toMatchObject([{ url: '/gateway/v1/messages', headers: { 'x-api-key': 'not-a-real-key' } }]);
    expect(seen[0].body).toEqual({
      model: haiku,
      max_tokens: 500,
      messages: [{ role: 'user', content: request.prompt }],
    });
  });

  test('gets the token in preference to the key', async () => {
    const { seen, env } = await listen(replying('hello'));
    await apiTransport({ ...env, ANTHROPIC_AUTH_TOKEN: 'not-a-real-token' }).send(request);
    expect([seen[0].headers.authorization, seen[0].headers['x-api-key']]).toEqual([
      'Bearer not-a-real-token',
      undefined,
    ]);
  });

  test.each([
    [
      'an error',
      (response) => response.writeHead(529).end('{"error":"not-a-real-key"}'),
      'the API answered with status 529',
    ],
    [
      'a redirect',
      (response) => response.writeHead(307, { location: '/other' }).end(),
      'the API gave no readable answer',
    ],
    ['a torn body', (response) => response.end('{"content'), 'the API gave no readable answer'],
  ])('is not asked again after %s', async (_, answer, failure) => {
    const { seen, env } = await listen(answer);
    expect(await apiTransport(env).send(request)).toEqual({ failure });
    expect(seen).toHaveLength(1);
  });

  test('is given up on when its body stalls', async () => {
    const { env } = await listen((response) => response.write('{'));
    expect(await apiTransport(env).send({ ...request, timeoutMs: 300 })).toEqual({ failure: 'no reply in 0.3 s' });
  });
});

describe.skipIf(isWindows)('claude -p', () => {
  const send = ({ dir }, more) =>
    cliTransport(join(dir, 'claude'), { CLAUDE_CODE_USE_BEDROCK: '1', AWS_SECRET_ACCESS_KEY: 'made-up' }).send({
      ...request,
      ...more,
    });
  const result = { type: 'result', result: 'hello', total_cost_usd: 0.004, usage };

  test('gets the prompt on stdin, with no tools, hooks or transcript', async () => {
    const claude = fakeClaude(prints(result));
    expect(await send(claude)).toEqual({ text: 'hello', usd: 0.004, usage });
    const [{ args, env, input }] = claude.calls();
    const after = (flag) => args[args.indexOf(flag) + 1];
    expect([input, env.SKIM_ACTIVE, after('--model'), after('--tools'), after('--output-format')]).toEqual([
      request.prompt,
      '1',
      haiku,
      '',
      'json',
    ]);
    expect(args).toEqual(expect.arrayContaining(['-p', '--system-prompt', '--no-session-persistence']));
    expect(JSON.parse(after('--settings'))).toMatchObject({
      disableAllHooks: true,
      env: { CLAUDE_CODE_USE_BEDROCK: '1' },
    });
    expect(args.join()).not.toContain('made-up');
  });

  test.each([
    ['every message', prints([{ type: 'system' }, result]), { text: 'hello' }],
    [
      'an error',
      prints({ ...result, is_error: true, result: 'Not logged in' }),
      { usd: 0.004, failure: expect.stringContaining('Not logged in') },
    ],
    [
      'a crash',
      `console.error('unknown option'); process.exit(2)`,
      { failure: 'claude -p exited with 2: unknown option' },
    ],
    ['no JSON', `console.log('Welcome')`, { text: undefined, usd: undefined }],
  ])('may print %s', async (_, script, answer) => expect(await send(fakeClaude(script))).toMatchObject(answer));

  test('is ended on a timeout, with what it started', async () => {
    const stubborn = `process.on('SIGTERM', () => {}); setTimeout(() => {}, 60000);`;
    const claude = fakeClaude(`${stubborn}
      const { pid } = require('node:child_process').spawn(process.execPath, ['-e', ${JSON.stringify(stubborn)}], { stdio: 'inherit' });
      fs.writeFileSync(__dirname + '/child', String(pid));`);
    expect(await send(claude, { timeoutMs: 3000 })).toEqual({ failure: 'no reply in 3 s' });
    const isRunning = (pid) => {
      try {
        return process.kill(pid, 0) && !spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout?.includes('Z');
      } catch {
        return false;
      }
    };
    const pids = [claude.calls()[0].pid, Number(readFileSync(join(claude.dir, 'child'), 'utf8'))];
    await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 10_000);
  });

  test('is not taken from a relative entry of PATH', () => {
    expect(findClaude({ PATH: relative(process.cwd(), fakeClaude('').dir) })).toBeUndefined();
  });
});

describe.skipIf(isWindows)('the choice', () => {
  const key = { ANTHROPIC_API_KEY: 'not-a-real-key' };
  const terminal = { CLAUDE_CODE_ENTRYPOINT: 'cli' };
  const proxy = { https_proxy: 'http://127.0.0.1:9' };

  test.each([
    ['api', key],
    ['api', { ANTHROPIC_AUTH_TOKEN: 't', ...key, ...terminal }],
    ['api', { ...key, CLAUDE_CODE_USE_BEDROCK: '0', CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' }],
    ['api', { ...key, ...proxy, ANTHROPIC_BASE_URL: 'http://localhost:4000' }],
    ['cli', {}],
    ['cli', { ANTHROPIC_API_KEY: '', ...terminal }],
    ['cli', { ...key, ...terminal, CLAUDE_CODE_USE_BEDROCK: '1' }],
    ['cli', { ...key, CLAUDE_CODE_USE_VERTEX: 'true' }],
    ['cli', { ...key, CLAUDE_CODE_USE_FOUNDRY: '1' }],
    ['cli', { ...key, CLAUDE_CODE_USE_SOMETHING_NEW: '1' }],
    ['cli', { ...key, ...proxy }],
    ['cli', { ...key, CLAUDE_CODE_CLIENT_CERT: 'me.crt' }],
    [undefined, { ...key, ...terminal }],
    [undefined, { CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: '1' }],
  ])('is %s with a login and %j', async (name, env) => {
    expect((await chooseTransport(haiku, { PATH: fakeClaude(prints({ loggedIn: true })).dir, ...env })).name).toBe(
      name,
    );
  });

  test('is the key in a terminal if there is no login beside it', async () => {
    const { dir } = fakeClaude('console.log(JSON.stringify({ loggedIn: "ANTHROPIC_API_KEY" in process.env }))');
    expect((await chooseTransport(haiku, { PATH: dir, ...key, ...terminal })).name).toBe('api');
  });

  test('leaves an alias to claude, and never falls back from another provider to the key', async () => {
    expect((await chooseTransport('haiku', { PATH: fakeClaude('').dir, ...key })).name).toBe('cli');
    expect(
      (await chooseTransport(haiku, { PATH: scratch(), ...key, CLAUDE_CODE_USE_BEDROCK: '1' })).name,
    ).toBeUndefined();
  });
});

test.skipIf(isWindows)('doctor names the live transport', () => {
  const skim = join(import.meta.dirname, '../../plugin/bin/skim');
  const named = (env) => {
    const options = { cwd: scratch(), env: { HOME: process.env.HOME, PATH: scratch(), ...env } };
    return /^\w+ +worker +(.*)/m.exec(spawnSync(process.execPath, [skim, 'doctor'], options).stdout)[1];
  };
  expect(named({})).toBe('no transport: no claude on PATH, and no API key');
  expect(named({ PATH: fakeClaude('').dir })).toContain(`${haiku} by cli`);
  expect(named({ ANTHROPIC_API_KEY: 'not-a-real-key' })).toContain('by api');
  noteHost({ route: 'mod', holdsChild: true });
  expect(named({})).toContain('by host');
});

describe.skipIf(isWindows)('npm run smoke, from the bundle', () => {
  const script = join(import.meta.dirname, '../../scripts/smoke.mjs');
  const smoke = (env) =>
    promisify(execFile)(process.execPath, [script], {
      env: { HOME: scratch(), TMPDIR: scratch(), PATH: scratch(), ...env },
    });

  test('calls the API once', async () => {
    const { seen, env } = await listen(replying(mapReply()));
    expect((await smoke(env)).stdout).toMatch(/1-300 “daily batches”[^]*api transport: \d+ ms, \$0\.0015/);
    expect(seen).toHaveLength(1);
  });

  test('or claude -p', async () => {
    const { dir } = fakeClaude(prints({ result: mapReply(), total_cost_usd: 0.02 }));
    expect((await smoke({ PATH: dir })).stdout).toMatch(/cli transport: \d+ ms, \$0\.0200/);
  });

  test('fails with the cause', async () => {
    const { env } = await listen((response) => response.writeHead(401).end('{}'));
    await expect(smoke(env)).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('status 401') });
    await expect(smoke({})).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('was not called') });
  });
});
