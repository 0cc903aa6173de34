import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { claudes, drive, hasNoClaude, plugin, read, runClaude, startSubagent } from '../host/support/claude.ts';
import { project } from '../host/support/project.ts';
import { streamed } from '../host/support/routes.ts';
import { scratch } from '../support/scratch.ts';

const offline = { url: 'http://127.0.0.1:9' };
const run = (claude, ...args) => runClaude(args, { claude, cwd: scratch(), home: scratch(), model: offline });

/** The plugin with no build, and no libraries to make one with. */
function unbuilt() {
  const dir = scratch();
  for (const name of ['.claude-plugin', 'bin', 'hooks', 'start'])
    cpSync(join(plugin, name), join(dir, name), { recursive: true });
  return dir;
}

describe.skipIf(hasNoClaude)('the plugin', () => {
  const typeFault = /\bTS\d{4}\b|type error|not assignable/i;

  test.each(Object.keys(claudes))('is valid on %s', async (version) => {
    const { stdout, stderr, code } = await run(claudes[version], 'plugin', 'validate', plugin);
    expect(stdout + stderr).toContain('Validation passed');
    expect(stdout + stderr).not.toMatch(typeFault);
    expect(code).toBe(0);
  });

  test('would not pass that test with a type error in the mod', async () => {
    const dir = unbuilt();
    appendFileSync(join(dir, 'hooks/register.ts'), "export const wrong: number = 'text';\n");
    const { stdout, stderr } = await run(claudes.newest, 'plugin', 'validate', dir);
    expect(stdout + stderr).toMatch(typeFault);
  });

  test('adds under 200 tokens to every prompt', async () => {
    const { stdout } = await run(claudes.newest, '--plugin-dir', plugin, 'plugin', 'details', 'skim');
    expect(stdout).toMatch(/Skills \(1\) +code-writer\s+Agents \(1\) +code-writer/);
    expect(Number(/Always-on: +~(\d+) tok/.exec(stdout)[1])).toBeLessThan(200);
  });

  test('runs code-writer on Haiku, whatever the conversation uses', async () => {
    const delegate = { name: 'Agent', input: { ...startSubagent.input, subagent_type: 'skim:code-writer' } };
    const { requests } = await drive({ cwd: project(), turns: [delegate], args: ['--model', 'opus'] });
    const isWriter = (request) => JSON.stringify(request.system).includes('follows a pattern which already exists');
    expect(requests[0].model).toContain('opus');
    expect(requests.filter(isWriter).map((request) => request.model)).toEqual([expect.stringContaining('haiku')]);
  });
});

describe.skipIf(hasNoClaude).each(['newest', 'noMods'])('an install that cannot work says so on %s', (version) => {
  async function expectTold(notice, options) {
    const cwd = project();
    const turns = [read(join(cwd, 'src/billing.ts'))];
    const { stdout, texts } = await drive({ claude: claudes[version], cwd, turns, args: streamed, ...options });
    expect(texts[0]).toContain('838\t  return Math.round');
    expect(stdout.slice(0, stdout.indexOf('"type":"assistant"'))).toMatch(notice);
  }

  test('with no Node', () =>
    expectTold(/skim cannot run: it needs Node 20\.19 or later on PATH/, { env: { PATH: scratch() } }));

  test('with too old a Node', () => {
    const dir = scratch({ 'old.cjs': "Object.defineProperty(process.versions, 'node', { value: '18.20.4' });" });
    return expectTold(/this is 18\.20\.4/, { env: { NODE_OPTIONS: `--require ${join(dir, 'old.cjs')}` } });
  });

  test('with no build', () => expectTold(/it is not built\. Run `npm ci`/, { plugins: [unbuilt()] }));

  test.runIf(version === 'noMods')('with no mods and no command hooks', () =>
    expectTold(/skim is doing nothing.*bin\/skim install --hooks/),
  );
});
