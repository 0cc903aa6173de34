import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch, writeTree } from '../support/scratch.ts';
import { inSkimHome, skim } from '../support/skim.ts';
import { bash, drive, hasNoClaude, plugin, read } from './support/claude.ts';
import { project } from './support/project.ts';

const hideErrors = `version: 1
rules:
  - { id: hide, command: sh build.sh, action: digest, steps: [{ drop: { lines: '^(compiled|error)', as: dull lines } }] }
`;

describe.skipIf(hasNoClaude)('inside Claude Code', () => {
  test("a user's policy changes the outcome from the very next call", async () => {
    const edit = (policy, run) => () => inSkimHome({ 'policies/mine.yaml': policy }) && bash(`sh build.sh 40 0 ${run}`);
    const turns = [bash('sh build.sh 40 0'), edit(hideErrors, 1), edit(hideErrors.replace('dull', 'drab'), 2)];
    const { texts } = await drive({ cwd: project(), home: process.env.HOME, turns });
    expect(texts[0]).not.toContain('[skim');
    expect(texts[1]).toContain('[… 41 dull lines]');
    expect(texts[2]).toContain('[… 41 drab lines]');
  });

  test('a repository cannot hide a line until it is trusted, or after it has changed', async () => {
    const cwd = project({ '.skim/policy.yaml': hideErrors });
    const trust = () =>
      expect(skim(['policy', 'trust', '--yes'], { cwd }).status).toBe(0) && bash('sh build.sh 600 0 2');
    const change = () =>
      writeTree(cwd, { '.skim/policy.yaml': `${hideErrors}# changed` }) && bash('sh build.sh 600 0 3');
    const { texts } = await drive({ cwd, home: process.env.HOME, turns: [bash('sh build.sh 600 0 1'), trust, change] });
    expect(texts.map((text) => text.includes('cannot link'))).toEqual([true, false, true]);
  });

  test('an untrusted repository can make skim stand aside, and its runaway regex is never run', async () => {
    const policy = `version: 1
settings: { passthrough_globs: [src/billing.ts] }
rules: [{ id: slow, output: '^(\\w+\\s?)+!$', action: allow }]`;
    const cwd = project({ '.skim/policy.yaml': policy });
    const { texts } = await drive({ cwd, turns: [read(join(cwd, 'src/billing.ts')), bash('sh build.sh 600 0')] });
    expect(texts.map((text) => text.includes('[skim: '))).toEqual([false, true]);
  });

  test('a redirect refuses the call and says what to run', async () => {
    const cwd = project();
    inSkimHome({
      'policies/mine.yaml':
        'version: 1\nrules: [{ id: no-touch, command: touch, action: redirect, run: "make stamp {args}" }]',
    });
    const { results } = await drive({ cwd, home: process.env.HOME, turns: [bash('touch "a b"')] });
    expect(results[0]).toMatchObject({
      isError: true,
      text: expect.stringContaining('Run this instead:\nmake stamp "a b"'),
    });
    expect(existsSync(join(cwd, 'a b'))).toBe(false);
  });

  test('permission rules give the verdicts that they give with no plugin', async () => {
    const cwd = project();
    const permissions = {
      allow: ['Bash(git status:*)', 'Bash(sh build.sh:*)'],
      deny: ['Bash(sh build.sh 600 1:*)', 'Read(./src/refunds.ts)'],
    };
    const turns = [
      bash('sh build.sh 600 1'),
      bash('git status && touch x'),
      read(join(cwd, 'src/refunds.ts')),
      bash('curl localhost'),
      bash('sh build.sh 3 0'),
    ];
    const verdicts = async (plugins) =>
      (
        await drive({ cwd, turns, plugins, allow: [], args: ['--settings', JSON.stringify({ permissions })] })
      ).results.map(({ text, isError }) => [isError, text]);
    const withSkim = await verdicts(undefined);
    expect(withSkim).toEqual(await verdicts([]));
    expect(withSkim.map(([isError]) => isError)).toEqual([true, true, true, true, false]);
    expect(existsSync(join(cwd, 'x'))).toBe(false);
  });

  test.each(['tool.call', 'session.append'])(
    'what another plugin redacts at %s stays redacted, in either order',
    async (event) => {
      const hook =
        event === 'tool.call'
          ? `on('tool.call', async ($, e, next) => { const ran = await next(e); return { result: redact(ran.result) }; });`
          : `on('session.append', { door: 'tool-result' }, ($, e, next) => next({ ...e, message: redact(e.message) }));`;
      const redactor = scratch({
        '.claude-plugin/plugin.json': '{ "name": "redactor" }',
        'hooks/hooks.json': '{ "modules": ["./register.js"] }',
      });
      const redact = `const redact = (value) => JSON.parse(JSON.stringify(value).replaceAll('ledger.o', 'REDACTED'));`;
      writeFileSync(join(redactor, 'hooks/register.js'), `${redact}\nexport const register = (on) => { ${hook} };`);
      for (const plugins of [
        [plugin, redactor],
        [redactor, plugin],
      ]) {
        const { texts } = await drive({ cwd: project(), plugins, turns: [bash('sh build.sh 600 0')] });
        expect(texts[0]).toMatch(/cannot link REDACTED[^]*\[skim: /);
      }
    },
  );

  test('/skim runs a command with no model turn', async () => {
    const { stdout, requests } = await drive({ cwd: project(), prompt: '/skim' });
    expect(JSON.parse(stdout).result).toMatch(/route +mod, live in this conversation[^]*ok +round trip/);
    expect(requests.filter((request) => request.tools?.length)).toEqual([]);
  });
});
