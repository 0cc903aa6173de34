import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bash, claudes, drive, hasNoClaude, read, startSubagent } from './support/claude.ts';
import { originalIn, project } from './support/project.ts';

describe.skipIf(hasNoClaude).each(['newest', 'firstMods'])('under the mod on %s', (version) => {
  const claude = claudes[version];

  test('a map, clusters and a run digest each arrive in the turn of their call', async () => {
    const cwd = project();
    const grep = { name: 'Grep', input: { pattern: 'discount', output_mode: 'content', '-n': true, head_limit: 0 } };
    const turns = [
      read(join(cwd, 'src/billing.ts')),
      bash('grep -rn discount src'),
      grep,
      bash('sh build.sh 600 0'),
      bash('sh build.sh 250 3'),
      bash('sh build.sh 5000 0'),
    ];
    const { results, texts, requests } = await drive({ claude, cwd, turns, allow: ['Bash', 'Grep'] });
    const [map, bashSearch, toolSearch, passed, failed, huge] = texts;

    expect(requests.filter((request) => request.tools?.length)).toHaveLength(turns.length + 1);
    expect(map).toMatch(/834-839 .*invoice119/);
    expect(map).not.toContain('AuditTrail');
    for (const search of [bashSearch, toolSearch])
      expect(search).toMatch(/billing\.ts[^]*refunds\.ts[^]*\[skim: |refunds\.ts[^]*billing\.ts[^]*\[skim: /);
    for (const run of [passed, failed, huge]) {
      expect(run).toMatch(/error: cannot link ledger\.o[^]*finished with status/);
      expect(run.length).toBeLessThan(1500);
    }
    expect(failed).toMatch(/^Exit code 3\n/);
    expect(results.map((result) => result.isError)).toEqual([false, false, false, false, true, false]);
  });

  test('an original is exact and private, and comes back with no permission prompt', async () => {
    const back = ([first]) => read(originalIn(first.text));
    const { texts } = await drive({
      claude,
      cwd: project(),
      turns: [bash('sh build.sh 600 0'), back],
      allow: ['Bash(sh build.sh:*)'],
    });
    const saved = originalIn(texts[0]);
    expect(readFileSync(saved, 'utf8').split('\n')).toHaveLength(602);
    expect(statSync(saved).mode & 0o777).toBe(0o600);
    expect(texts[1]).toContain('417\tcompiled module number 416 in 3 ms');
  });

  test("parallel calls and a subagent's calls each get their own digest", async () => {
    const cwd = project();
    const reads = ['billing', 'refunds'].map((name) => read(join(cwd, `src/${name}.ts`)));
    const builds = [1, 2, 3].map((run) => bash(`sh build.sh 600 0 ${run}`));
    const subagent = [reads[0], bash('sh build.sh 250 4 sub'), ([, run]) => read(originalIn(run.text))];
    const { texts, subagentResults } = await drive({
      claude,
      cwd,
      turns: [[...reads, ...builds], startSubagent],
      subagent,
    });
    ['invoice119', 'refund119', 'in run 1', 'in run 2', 'in run 3'].forEach((own, index) => {
      expect(texts[index]).toContain(own);
      expect(texts[index]).toContain('[skim: ');
    });
    expect(subagentResults[0].text).toMatch(/^Map of the file/);
    expect(subagentResults[1].text).toMatch(/^Exit code 4\n[^]*in run sub[^]*\[skim: /);
    expect(subagentResults[2].text).toContain('compiled module number 77 ');
  });

  test('a repeated Read gives the file, and a repeated command its output', async () => {
    const cwd = project();
    const [file, build] = [read(join(cwd, 'src/billing.ts')), bash('sh build.sh 600 0')];
    const { texts } = await drive({ claude, cwd, turns: [file, file, build, build] });
    expect(texts[1]).toContain('838\t  return Math.round((base - discount) * 100) / 100;');
    expect(texts[3].split('\n')).toHaveLength(602);
  });

  test("the host's notices survive a digest", async () => {
    const cwd = project();
    const turns = [600, 5000].map((lines) => bash(`cd / && sh ${cwd}/build.sh ${lines} 0`));
    for (const text of (await drive({ claude, cwd, turns })).texts)
      expect(text).toMatch(/\nShell cwd was reset to .*\n\[skim: /);
  });
});
