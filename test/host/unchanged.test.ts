// What skim leaves alone must reach the model as it does with no plugin.
import { chmodSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { bash, drive, hasNoClaude, read } from './support/claude.ts';
import { bigSource, project } from './support/project.ts';

const shown = ({ results }) =>
  results.map(({ text, isError }) => ({ text: text.replace(/saved to: .*/, ''), isError }));
const homeWith = (files) =>
  scratch(Object.fromEntries(Object.entries(files).map(([name, text]) => [`.claude/skim/${name}`, text])));

describe.skipIf(hasNoClaude)('results arrive unchanged', () => {
  let cwd, bulky, bare;
  beforeAll(async () => {
    cwd = project({ 'docs/guide.md': bigSource(), '.claude/tool.ts': bigSource(), '.env': bigSource() });
    bulky = [
      read(join(cwd, 'src/billing.ts')),
      bash('grep -n discount src/billing.ts'),
      bash('sh build.sh 600 0'),
      bash('sh build.sh 2000 3'),
    ];
    bare = shown(await drive({ cwd, turns: bulky, plugins: [] }));
    expect(bare.every(({ text }) => text.length > 9000)).toBe(true);
  });

  test('when they are small, ranged, on a passthrough path, credentials or opted out', async () => {
    const turns = [
      bash('echo hello; ls src'),
      bash('echo no >&2; exit 2'),
      read(join(cwd, 'build.sh')),
      read(join(cwd, 'src/billing.ts'), { offset: 2, limit: 700 }),
      ...['docs/guide.md', '.claude/tool.ts', '.env', 'missing.ts'].map((name) => read(join(cwd, name))),
      bash('cat docs/guide.md'),
      bash('SKIM_DISABLED=1 sh build.sh 600 0'),
      bash('SKIM_DISABLED=1 sh build.sh 2000 3'),
      bash('sh build.sh 600 0 > out.txt; wc -c < out.txt; grep -rn discount src | wc -l'),
    ];
    expect(shown(await drive({ cwd, turns }))).toEqual(shown(await drive({ cwd, turns, plugins: [] })));
  });

  test.each([
    ['SKIM_DISABLED=1', { env: { SKIM_DISABLED: '1' } }],
    ['SKIM_ACTIVE=1', { env: { SKIM_ACTIVE: '1' } }],
    ['disabled', { files: { 'config.json': '{ "disabled": true }' } }],
    ['an empty model', { files: { 'config.json': '{ "model": "" }' } }],
    ['a dry run', { files: { 'config.json': '{ "dry_run": true }' } }],
    ['a broken policy', { files: { 'policies/mine.yaml': 'version: 1\nrules: [{ id: a, action: digets }]' } }],
    ['a corrupt config', { files: { 'config.json': '{ "disabled": tr' } }],
  ])('with %s', async (_, { env, files = {} }) => {
    expect(shown(await drive({ cwd, turns: bulky, env, home: homeWith(files) }))).toEqual(bare);
  });

  test('with a store that cannot be written', async () => {
    // Root can write to a read-only folder, but nobody can make a folder under a file.
    const home = scratch({ blocked: '' });
    chmodSync(join(home, 'blocked'), 0o444);
    const ran = await drive({ cwd, turns: bulky, home, env: { SKIM_HOME: join(home, 'blocked', 'skim') } });
    expect(shown(ran)).toEqual(bare);
  });

  test('with no Node', async () => {
    const PATH = scratch();
    for (const name of readdirSync('/usr/bin').filter((one) => /^((ba)?sh|seq|grep|env|cat)$/.test(one))) {
      symlinkSync(join('/usr/bin', name), join(PATH, name));
    }
    expect(shown(await drive({ cwd, turns: bulky, env: { PATH } }))).toEqual(bare);
  });

  const child = `$(grep -lsxa 'serve' -z /proc/[0-9]*/cmdline | cut -d/ -f3 | while read p; do grep -qs "^PPid:.$CLAUDE_PID$" /proc/$p/status && echo $p; done)`;

  test.each([
    ['killed', 'KILL'],
    ['hung', 'STOP'],
  ])('when the child is %s during a call, and the next call has a new child', async (_, signal) => {
    const script = `kill -${signal} ${child} && sh build.sh 600 0`;
    const turns = [
      bash('echo warm'),
      bash(`sh ${join(scratch({ 'hit.sh': script }), 'hit.sh')}`),
      bash('sh build.sh 600 0'),
    ];
    const { texts } = await drive({ cwd, turns });
    expect(texts[1]).toBe(bare[2].text);
    expect(texts[2]).toContain('[skim: all 602 lines');
  });
});
