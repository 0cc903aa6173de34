import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bash, drive, hasNoClaude, plugin, read, write } from '../support/claude.ts';
import { originalIn, project } from '../support/project.ts';
import { afterPromptIsSaved, grep, streamed, via } from '../support/routes.ts';

function ledgerIn(home) {
  const dir = join(home, '.claude/skim/ledger');
  const text = readdirSync(dir).map((name) => readFileSync(join(dir, name), 'utf8'));
  return text
    .join('')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

describe.skipIf(hasNoClaude).each(['command hooks', 'command hooks on 2.1.240'])('by %s', (route) => {
  test("each kind of result is replaced in the tool's own shape", async () => {
    const names = Array.from({ length: 90 }, (_, n) => [`docs/reference/generated/pages/page-${n}.txt`, 'needle\n']);
    const cwd = project(Object.fromEntries(names));
    const turns = [
      read(join(cwd, 'src/billing.ts')),
      grep('AuditTrail'),
      grep('needle', { output_mode: 'files_with_matches' }),
      { name: 'Glob', input: { pattern: '**/*.txt' } },
      bash(`cd / && sh ${cwd}/build.sh 600 0`),
      bash('sh build.sh 5000 0'),
      bash('sh build.sh 250 3'),
      (results) => read(originalIn(results[5].text), { offset: 4000, limit: 5 }),
    ];
    const { texts, results, home } = await drive({ ...via(route), cwd, turns, allow: ['Bash', 'Grep', 'Glob'] });
    const [map, search, found, globbed, passed, huge, failed, back] = texts;
    expect(map).toMatch(/^1\tNot the file\.[^]*834-839 .*invoice119[^]*\t\[skim: Read a range/);
    expect(map).not.toContain('AuditTrail');
    expect(search).toMatch(/^240 matches in 2 files[^]*\[skim: all 240 lines in /);
    for (const list of [found, globbed]) expect(list).toMatch(/page-42\.txt[^]*\[skim: all 90 lines in [^\n]*$/);
    expect(passed).toMatch(/cannot link ledger\.o[^]*\nShell cwd was reset to .*\n\[skim: all 602 lines/);
    expect(huge).toMatch(/^compiled[^]*cannot link ledger\.o[^]*\[skim: all 5002 lines/);
    expect(failed.split('\n')).toHaveLength(253);
    expect(back).toContain('compiled module number 4000 ');
    expect(results.map((result) => result.isError).indexOf(true)).toBe(6);
    const digests = ledgerIn(home).filter((entry) => entry.action === 'digest');
    expect(digests.map((entry) => entry.after)).toEqual(texts.slice(0, 6).map((text) => text.length));
  });

  test('after a map, a Write is refused, an Edit works and a repeated Read gives the file', async () => {
    const cwd = project();
    const [billing, refunds] = ['billing', 'refunds'].map((name) => join(cwd, `src/${name}.ts`));
    const edit = { name: 'Edit', input: { file_path: refunds, old_string: 'refund7(', new_string: 'seventh(' } };
    const turns = [read(billing), write(billing, 'a'), read(billing), write(billing, 'b'), read(refunds), edit];
    const { texts } = await drive({ ...via(route), cwd, turns, allow: ['Write', 'Edit'] });
    expect(texts[1]).toContain('lines that you have not read: 1-839');
    expect(texts[2]).toContain('838\t  return Math.round((base - discount) * 100) / 100;');
    expect(readFileSync(billing, 'utf8')).toBe('b');
    expect(readFileSync(refunds, 'utf8')).toMatch(/seventh\([^]*refund119/);
  });

  test("a map has the bodies that the prompt and a failure's trace point at", async () => {
    const cwd = project();
    const way = via(route);
    const later = afterPromptIsSaved(way.home, read(join(cwd, 'src/billing.ts')));
    const turns = [bash('echo "at src/billing.ts:702:3"; exit 2'), later];
    const { texts } = await drive({ ...way, cwd, turns, prompt: 'Why is invoice7 negative?' });
    expect(texts[1]).toContain('(region) * amount + 7;');
    expect(texts[1]).toContain('(region) * amount + 100;');
    expect(texts[1]).not.toContain('(region) * amount + 50;');
  });
});

test.skipIf(hasNoClaude)('where the mod runs too, only the mod digests, and the user is told', async () => {
  const cwd = project();
  const turns = [read(join(cwd, 'src/billing.ts')), bash('sh build.sh 600 0')];
  const { texts, home, stdout } = await drive({
    ...via('command hooks'),
    plugins: [plugin],
    cwd,
    turns,
    args: streamed,
  });
  expect(texts[0]).toMatch(/^Map of the file/);
  expect(ledgerIn(home).map(({ route, action }) => `${route} ${action}`)).toEqual(['mod digest', 'mod digest']);
  expect(stdout).toContain('its command hooks only slow each call');
});
