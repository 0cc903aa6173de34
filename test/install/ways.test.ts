// Each way to install, from what is committed, into folders whose paths have spaces.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { bareEnv, bash, claudes, drive, hasNoClaude, plugin, read } from '../host/support/claude.ts';
import { project } from '../host/support/project.ts';
import { streamed } from '../host/support/routes.ts';
import { scratch, writeTree } from '../support/scratch.ts';

const root = dirname(plugin);
const run = async (program, args, options) => (await promisify(execFile)(program, args, options)).stdout;
const url = 'https://git.example.com/skim.git';
const slow = { timeout: 600_000 };

describe.skipIf(hasNoClaude || !existsSync(join(root, '.git')))('a digest reaches the model after', slow, () => {
  const bare = join(scratch(), 'skim.git');
  let npmrc;

  beforeAll(async () => {
    await run('git', ['init', '--quiet', '--bare', '--initial-branch=main', bare]);
    await run('git', ['fetch', '--quiet', '--depth=1', root, 'HEAD:refs/heads/main'], { cwd: bare });
    // The libraries come from the cache that `npm ci` has filled.
    const env = { ...process.env, HOME: userInfo().homedir };
    const shared = await run('npm', ['config', 'get', 'cache', 'registry'], { env });
    npmrc = `${shared}\nprefer-offline=true\naudit=false\nfund=false\nupdate-notifier=false\n`;
  });

  /** A user with this Claude Code, and npm's global folder in their home. */
  function user(claude) {
    const home = join(scratch(), 'a user');
    const prefix = join(home, 'npm global');
    writeTree(home, {
      '.npmrc': `${npmrc}prefix=${prefix}\n`,
      '.gitconfig': `[url "${pathToFileURL(bare)}"]\n\tinsteadOf = ${url}\n`,
    });
    mkdirSync(join(prefix, 'bin'), { recursive: true });
    symlinkSync(claude, join(prefix, 'bin', 'claude'));
    const env = bareEnv(home, 'http://127.0.0.1:9');
    const PATH = `${join(prefix, 'bin')}:${env.PATH}`;
    const shell = (program, ...args) => run(program, args, { cwd: home, env: { ...env, PATH } });
    return { home, claude, shell };
  }

  async function converse({ home, claude }, plugins = []) {
    const cwd = project();
    const turns = [read(join(cwd, 'src/billing.ts')), bash('sh build.sh 600 0'), bash('sh build.sh 900 0 | slim')];
    return drive({ home, claude, cwd, turns, plugins, args: streamed });
  }

  async function expectDigests(who, plugins) {
    const { texts, stdout, requests } = await converse(who, plugins);
    expect(texts[0]).toMatch(/Map of the file[^]*834-839 .*invoice119/);
    expect(texts[1]).toMatch(/cannot link ledger\.o[^]*\[skim: all 602 lines/);
    expect(texts[2]).toMatch(/\[skim: all 902 lines/);
    expect(JSON.stringify(requests[0])).toContain('skim:code-writer');
    expect(stdout).not.toMatch(/skim (cannot|is doing nothing|left a result)/);
  }

  describe('a build of a checkout, and', () => {
    const checkout = join(scratch(), 'my checkout');
    let tarball;

    beforeAll(async () => {
      const { shell } = user(claudes.newest);
      await shell('git', 'clone', '--quiet', url, checkout);
      symlinkSync(join(root, 'node_modules'), join(checkout, 'node_modules'));
      await shell('npm', 'pack', checkout, '--pack-destination', dirname(checkout));
      tarball = join(
        dirname(checkout),
        readdirSync(dirname(checkout)).find((name) => name.endsWith('.tgz')),
      );
    });

    test('claude --plugin-dir', () => expectDigests(user(claudes.newest), [join(checkout, 'plugin')]));

    test.each(['newest', 'noMods'])('npm install -g of its tarball, then skim install, on %s', async (version) => {
      expect(statSync(tarball).size).toBeLessThan(10_000_000);
      const who = user(claudes[version]);
      await who.shell('npm', 'install', '--global', tarball);
      await who.shell('skim', 'install');
      await expectDigests(who);
      if (version === 'newest')
        expect(await who.shell('skim', 'policy', 'test', '--built-in')).toMatch(/\d{3} passed, 0 failed/);
      await who.shell('skim', 'uninstall');
      expect((await converse(who)).texts[1].split('\n')).toHaveLength(602);
    });
  });

  test('npm install -g from a git URL, then skim install', async () => {
    const who = user(claudes.newest);
    await who.shell('npm', 'install', '--global', `git+${url}`);
    await who.shell('skim', 'install');
    await expectDigests(who);
  });

  async function fromMarketplace(claude) {
    const who = user(claude);
    await who.shell('claude', 'plugin', 'marketplace', 'add', url);
    await who.shell('claude', 'plugin', 'install', 'skim@skim');
    return who;
  }

  test('an install from the marketplace, with two conversations starting before there is a build', async () => {
    const who = await fromMarketplace(claudes.newest);
    await Promise.all([expectDigests(who), expectDigests(who)]);
  });

  test('an install from the marketplace on a host without mods, and the command that it then names', async () => {
    const who = await fromMarketplace(claudes.noMods);
    const [, command] = /Run this and restart: (node .*? install --hooks)/.exec((await converse(who)).stdout);
    await who.shell('sh', '-c', command);
    await expectDigests(who);
  });
});
