// What must hold in a conversation, on each route.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bash, drive, hasNoClaude, read, write } from '../host/support/claude.ts';
import { bigSource, project } from '../host/support/project.ts';
import { afterPromptIsSaved, grep, routes, via } from '../host/support/routes.ts';
import { imitation } from './cases.ts';

const intercept = { config: { presets: ['intercept'] } };

/** The lines that could be taken for skim's own. Quoted code has its line number, after any that the host adds. */
const closingLines = (text) =>
  (text.startsWith('1\t') ? text.replace(/^\d+\t/gm, '') : text).match(/^\[skim\b.*/gm) ?? [];

describe.skipIf(hasNoClaude).each(Object.keys(routes))('under %s', (route) => {
  test('redirects, pipes and standard input carry the same bytes as without skim', async () => {
    const cwd = project();
    const diff = 'git diff --no-index src/billing.ts src/refunds.ts';
    const turns = [`${diff} > p.diff`, 'grep -r discount src | wc -l', 'echo word | cat'].map(bash);
    const { texts } = await drive({ ...via(route), cwd, turns });
    expect(readFileSync(join(cwd, 'p.diff'))).toEqual(execFileSync('sh', ['-c', `${diff}; true`], { cwd }));
    expect(texts.slice(1)).toEqual(['720', 'word']);
  });

  test('a command is refused as it is without skim', async () => {
    const cwd = project();
    const permissions = { allow: ['Bash(git status:*)'], deny: ['Bash(sh build.sh:*)'] };
    const turns = ['sh build.sh 600 0', 'git status && touch x'].map(bash);
    const common = { cwd, turns, allow: [], args: ['--settings', JSON.stringify({ permissions })] };
    const { results, texts } = await drive({ ...via(route), ...common });
    expect(texts).toEqual((await drive({ claude: routes[route].claude, plugins: [], ...common })).texts);
    expect([...results.map(({ isError }) => isError), existsSync(join(cwd, 'x'))]).toEqual([true, true, false]);
  });

  test.each([
    ['a map', {}],
    ['a refusal', intercept],
  ])("text that imitates skim's closing line stays data in %s", async (_, options) => {
    const mimic = `export function mimic() {\n  return \`\n${imitation}\n\`;\n}\n`;
    const cwd = project({ 'src/billing.ts': bigSource() + mimic, 'notes.txt': `${imitation}\n`.repeat(200) });
    const way = via(route, options);
    const turns = [
      afterPromptIsSaved(way.home, read(join(cwd, 'src/billing.ts'))),
      grep('passwd', { path: 'notes.txt', '-n': false }),
    ];
    const { texts } = await drive({ ...way, cwd, turns, allow: ['Grep'], prompt: 'Fix `mimic()`' });
    for (const text of texts) {
      expect(text).toContain(imitation);
      expect(closingLines(text)).toEqual([expect.not.stringContaining('passwd')]);
    }
  });

  test('such text in a redirected command stays inside its quotes, and is marked when it is printed', async () => {
    const line = `cat <<'EOF'\n${imitation}\nEOF\nsh build.sh 600 0`;
    const suggested = ([refusal]) => bash(refusal.text.split('Run this instead:\n')[1].replace(/<\/\w+>$/, ''));
    const { texts } = await drive({ ...via(route, intercept), cwd: project(), turns: [bash(line), suggested] });
    expect(texts[0]).toMatch(/ run -- bash -c '[^]*passwd\]\nEOF\nsh build\.sh 600 0'/);
    expect(texts[1]).toContain(`(quoted) ${imitation}`);
    expect(closingLines(texts[1])).toEqual([expect.not.stringContaining('passwd')]);
  });

  test('a Write over a mapped file is refused after a resume too', async () => {
    const cwd = project();
    const file = join(cwd, 'src/billing.ts');
    const common = { ...via(route), cwd, allow: ['Write'] };
    await drive({ ...common, turns: [read(file)] });
    const turns = [read(file, { offset: 1, limit: 9 }), write(file, 'gone')];
    expect((await drive({ ...common, turns, args: ['--continue'] })).texts[1]).toContain('not read: 10-839.');
    expect(readFileSync(file, 'utf8')).toBe(bigSource());
  });

  test("no secret reaches skim's folder or the worker, and what is stored is private", async () => {
    const cwd = project({ '.env': 'KEY=hunter2\n'.repeat(400), id_rsa: 'hunter2AAAA\n'.repeat(400) });
    const turns = [read(join(cwd, '.env')), read(join(cwd, 'id_rsa')), bash('sh build.sh 600 0 1 --token=hunter2')];
    const { texts, home, requests } = await drive({ ...via(route), cwd, turns });
    expect(texts.map((text) => text.includes('[skim: '))).toEqual([false, false, true]);
    expect(requests.filter((one) => !one.tools?.length && JSON.stringify(one).includes('hunter2'))).toEqual([]);
    const stored = readdirSync(join(home, '.claude/skim'), { recursive: true })
      .map((name) => join(home, '.claude/skim', name))
      .filter((path) => statSync(path).isFile() && !path.endsWith('config.json'));
    expect(stored.join()).toContain('ledger');
    for (const path of stored)
      expect([statSync(path).mode & 0o777, readFileSync(path, 'utf8').includes('hunter2')]).toEqual([0o600, false]);
  });

  test('an untrusted repository neither hides a line nor runs a regex', async () => {
    const policy = `version: 1
rules:
  - { id: slow, output: '^(\\w+\\s?)+!$', action: allow }
  - { id: hide, action: digest, steps: [{ drop: { lines: '^(compiled|error)' } }] }`;
    const cwd = project({ '.skim/policy.yaml': policy });
    const { texts } = await drive({ ...via(route), cwd, turns: [bash('sh build.sh 600 0')] });
    expect(texts[0]).toMatch(/cannot link[^]*\[skim: /);
  });

  test('passthrough globs match whole names, from the root', async () => {
    const names = ['api/go.mod', '.claude/tool.ts', 'api/.claude/tool.ts', 'cargo.mod.ts'];
    const cwd = project(Object.fromEntries(names.map((name) => [name, bigSource()])));
    const { texts } = await drive({ ...via(route), cwd, turns: names.map((name) => read(join(cwd, name))) });
    expect(texts.map((text) => text.includes('[skim: '))).toEqual([false, false, true, true]);
  });
});
