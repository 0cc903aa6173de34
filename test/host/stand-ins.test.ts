// Results whose text is not what it seems, and calls whose result nobody is shown.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { recordsIn } from '../../src/store/ledger.ts';
import { scratch } from '../support/scratch.ts';
import { bash, claudes, drive, hasNoClaude, plugin, read } from './support/claude.ts';
import { bigSource, project } from './support/project.ts';
import { streamed, via } from './support/routes.ts';

function ledgerIn(home) {
  const dir = join(home, '.claude/skim/ledger');
  return readdirSync(dir).flatMap((name) => recordsIn(readFileSync(join(dir, name), 'utf8')));
}

describe.skipIf(hasNoClaude)('under the mod', () => {
  test('a preview that is itself a small result gives way to a digest', async () => {
    const turns = [bash(`printf 'item %01100d\\n' $(seq 200); echo 'error: the last one'`)];
    expect((await drive({ cwd: project(), turns })).texts[0]).toContain('error: the last one');
  });

  test('a command that outlasts its timeout keeps all that the host says of it', async () => {
    const turns = [{ name: 'Bash', input: { command: 'sh build.sh 600 0 jest; sleep 3', timeout: 500 } }];
    const [text] = (await drive({ cwd: project(), turns })).texts;
    expect(text).toMatch(/full output: [^]*do not start a second copy/);
    expect(text).not.toContain('[skim: ');
  });

  test("a map of a capped Read says that the host's page has not been shown", async () => {
    const cwd = project({ 'long.ts': bigSource('rate', 600) });
    const { texts, requests } = await drive({ cwd, turns: [read(join(cwd, 'long.ts'))] });
    const [, page] = /showing (lines 1-\d+)/.exec(JSON.stringify(requests.at(-1).messages));
    expect(texts[0]).toContain(`${page}, which have not been shown`);
  });

  test.each(['newest', 'firstMods'])(
    "another plugin's own Read is neither counted nor remembered: %s",
    async (version) => {
      const other = scratch({
        '.claude-plugin/plugin.json': '{ "name": "reader" }',
        'hooks/hooks.json': '{ "modules": ["./register.ts"] }',
        'hooks/register.ts': `export const register = (on) => {
        on('tool.call', { tool: 'Bash' }, async ($, e, next) => {
          const { text } = await $.tool.call({ tool: 'Read', file_path: 'src/billing.ts' });
          return next({ ...e, command: 'echo ' + text.length });
        });
      };`,
      });
      const cwd = project();
      const turns = [bash('true'), read(join(cwd, 'src/refunds.ts'))];
      const { texts, home } = await drive({ claude: claudes[version], cwd, turns, plugins: [plugin, other] });
      expect(Number(texts[0])).toBeGreaterThan(40_000);
      expect(ledgerIn(home).filter(({ action }) => action === 'digest')).toHaveLength(1);
    },
  );
});

test.skipIf(hasNoClaude).each(['the mod', 'command hooks'])('a broken policy is reported once by %s', async (route) => {
  const options = via(route, { config: { read_max_lines: 'many' } });
  const turns = [bash('sh build.sh 600 0'), bash('sh build.sh 700 0')];
  const { stdout, home } = await drive({ ...options, cwd: project(), turns, args: streamed });
  const faults = readFileSync(join(home, '.claude/skim/errors.jsonl'), 'utf8').match(/"message":.*/g);
  expect(new Set(faults).size).toBe(1);
  expect(stdout).toContain('Everything passes until that is fixed');
});
