import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { bash, drive, hasNoClaude, read } from './support/claude.ts';
import { project } from './support/project.ts';
import { grep, routes, via } from './support/routes.ts';
import { hasNoTerminal, openTerminal } from './support/terminal.ts';

const config = { presets: ['intercept'] };
const suggested = (results) =>
  bash(
    results
      .at(-1)
      .text.split('Run this instead:\n')[1]
      .replace(/<\/\w+>$/, ''),
  );

describe.skipIf(hasNoClaude).each(Object.keys(routes))('intercept under %s', (route) => {
  test('a Read and a Grep are refused with their digests, and pass when they are repeated', async () => {
    const cwd = project();
    const [file, search] = [read(join(cwd, 'src/billing.ts')), grep('audittrail', { '-i': true, glob: '*.ts' })];
    const turns = [file, file, search, search, grep('AuditTrail', { head_limit: 60 }), grep('audittrail')];
    const { texts, results } = await drive({ ...via(route, { config }), cwd, turns, allow: ['Grep'] });
    expect(results.map((result) => result.isError)).toEqual([true, false, true, false, false, false]);
    expect(texts[0]).toMatch(/834-839 .*invoice119[^]*\[skim: this is in place of the file;/);
    expect(texts[1]).toContain('838\t  return Math.round');
    expect(texts[2]).toContain('240 matches in 2 files');
    const [, saved] = /its 240 lines in (.+), or repeat/.exec(texts[2]);
    expect(readFileSync(saved, 'utf8').split('\n').sort()).toEqual(texts[3].split('\n').sort());
  });

  test('a noisy command is redirected to a line that runs the same command, or passes when it is repeated', async () => {
    const line = `cat <<'EOF' | tr a-z A-Z\nit's "$HOME"\nEOF\necho "$(printf '%s' 'a  b')"; sh build.sh 600 0`;
    const turns = [bash(line), suggested, bash('cat build.sh'), bash('cat build.sh')];
    const { texts, results } = await drive({ ...via(route, { config }), cwd: project(), turns });
    expect(results.map((result) => result.isError)).toEqual([true, false, true, false]);
    expect(texts[1]).toMatch(/^IT'S "\$HOME"\na {2}b\n[^]*cannot link[^]*\[skim: all 604 lines/);
    expect(texts[3]).toContain('finished with status $2');
  });
});

test.skipIf(hasNoClaude).each(['the mod', 'command hooks on 2.1.240'])(
  "with no rg on PATH, %s counts with Claude Code's own",
  async (route) => {
    const bin = scratch();
    symlinkSync(process.execPath, join(bin, 'node'));
    const options = { ...via(route, { config }), env: { PATH: bin }, allow: ['Grep'] };
    const { texts } = await drive({ ...options, cwd: project(), turns: [grep('AuditTrail')] });
    expect(texts[0]).toMatch(/240 matches in 2 files[^]*in place of the call/);
  },
);

test.skipIf(hasNoClaude)("a Grep is counted with the call's own flags, which stay text", async () => {
  const cwd = project({ 'src/flags.py': '--pre=touch made; $(touch made)\r\n'.repeat(200), '.hidden/a.py': 'x' });
  const one = { path: 'src/billing.ts' };
  const searches = [
    grep('--pre=touch made; \\$\\(', { type: 'py' }),
    grep('AuditTrail', { ...one, '-A': 1, head_limit: 0 }),
    grep('Math.\\w+', { ...one, '-o': true, offset: 30, head_limit: 200 }),
    grep('discount = .*?Trail', { multiline: true, head_limit: 200, glob: 'refunds.{ts,js}' }),
    grep('AuditTrail', { '-n': false, glob: 'billing.ts,none.ts' }),
  ];
  const options = via('command hooks on 2.1.240', { config: { ...config, min_saving: 0, regret_limit: 99 } });
  const { texts } = await drive({ ...options, cwd, turns: searches, allow: ['Grep'] });
  const plain = await drive({ claude: options.claude, plugins: [], cwd, turns: searches, allow: ['Grep'] });
  const saved = texts.map((text) => readFileSync(/ lines in (.+), or repeat/.exec(text)?.[1] ?? text, 'utf8'));
  expect(saved).toEqual(plain.texts.map((text) => text.replace(/\n\n\[Showing .*/, '')));
  expect(existsSync(join(cwd, 'made'))).toBe(false);
});

test.skipIf(hasNoTerminal)('command hooks can read the command line of an interactive Claude Code', async () => {
  const cwd = project();
  const turns = [read(join(cwd, 'src/billing.ts')), read(join(cwd, 'src/refunds.ts')), 'All read.'];
  async function shown(args) {
    const terminal = await openTerminal({ ...via('command hooks', { config }), cwd, turns, args });
    await terminal.say('read them', /All read\./);
    return terminal.results.map((result) => result.text);
  }
  expect((await shown([]))[1]).toContain('in place of the file');
  expect((await shown(['--disallowedTools', 'Read(refunds.ts)']))[1]).not.toContain('refund119');
});
