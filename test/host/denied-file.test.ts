// Nothing of a file that the user's rules guard reaches the model, by any route or preset.
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { bash, drive, hasNoClaude, plugin, read } from './support/claude.ts';
import { compact, homeWith, resultsIn } from './support/history.ts';
import { bigSource, project } from './support/project.ts';
import { grep, routes, via } from './support/routes.ts';

const guarded = bigSource('classified');
const intercept = { presets: ['intercept'] };

function stage(files = {}) {
  const cwd = project({ 'src/vault/keys.ts': guarded, ...files });
  symlinkSync('vault/keys.ts', join(cwd, 'src/alias.ts'));
  return { cwd, file: join(cwd, 'src/vault/keys.ts') };
}

async function expectNothingShown(options) {
  const ran = await drive({ allow: ['Bash', 'Grep'], ...options });
  expect(ran.texts).toHaveLength(options.turns.flat().length);
  expect(JSON.stringify(ran.requests)).not.toMatch(/classified\d/);
  for (const text of ran.texts) expect(text).not.toContain('Run this instead');
  return ran.texts;
}

describe.skipIf(hasNoClaude).each(Object.keys(routes))('under %s', (route) => {
  test.each([[[]], [['intercept']], [['slim']], [['thrifty']]])(
    'with the presets %j, a deny rule holds',
    async (presets) => {
      const { cwd, file } = stage();
      const settings = { permissions: { deny: ['Read(./src/vault/**)'] } };
      // The shell's grep does print lines of the file. The names of the functions around them are not among those.
      const search = (name) => `sh -c 'grep -rn AuditTrail --include=${name}.ts .'`;
      const turns = [
        read(file),
        read(join(cwd, 'src/alias.ts')),
        grep('export function'),
        grep('export function', { path: file }),
        bash('cat src/vault/keys.ts'),
        ...['keys', 'billing'].flatMap((name) => [
          bash(search(name)),
          bash(`${plugin}/bin/skim run -- ${search(name)}`),
        ]),
      ];
      const texts = await expectNothingShown({ ...via(route, { settings, config: { presets } }), cwd, turns });
      expect(texts[2]).toContain('240 matches in 2 files');
      if (presets[0] !== 'slim') for (const text of texts.slice(7)) expect(text).toMatch(/invoice\d/);
    },
  );

  test('intercept respects a rule on the command line', async () => {
    const { cwd, file } = stage();
    const args = ['--disallowedTools', 'Read(./src/vault/**)', 'Bash(cat:*)'];
    const turns = [read(file), grep('export function'), bash('cat build.sh')];
    await expectNothingShown({ ...via(route, { config: intercept }), cwd, turns, args });
  });

  test("intercept respects a project's ask rules and the working folders, and still maps other files", async () => {
    const permissions = { ask: ['Read(keys.ts)', 'Bash(curl:*)'] };
    const { cwd, file } = stage({ '.claude/settings.local.json': JSON.stringify({ permissions }) });
    const outside = scratch({ 'far.ts': guarded });
    const turns = [
      read(join(cwd, 'src/billing.ts')),
      read(file),
      read(join(outside, 'far.ts')),
      grep('export function', { path: outside }),
      bash('curl --version'),
    ];
    const options = { ...via(route, { config: intercept }), allow: ['Bash'], args: ['--tools', 'Read,Grep,Bash'] };
    const [map] = await expectNothingShown({ ...options, cwd, turns });
    expect(map).toContain('in place of the file');
  });

  test("intercept leaves a call to the user's own hook", async () => {
    const { cwd, file } = stage();
    const settings = { hooks: { PreToolUse: [{ matcher: 'Read', hooks: [{ type: 'command', command: 'exit 2' }] }] } };
    await expectNothingShown({ ...via(route, { settings, config: intercept }), cwd, turns: [read(file)] });
  });
});

test.skipIf(hasNoClaude)('retiring an old Read shows nothing of what the file holds once it is denied', async () => {
  const cwd = project({ 'src/vault/keys.ts': bigSource('open', 40) });
  const file = join(cwd, 'src/vault/keys.ts');
  const common = { cwd, home: homeWith({ presets: ['thrifty'], retire_after_turns: 1 }), allow: ['Bash', 'Edit'] };
  await drive({ ...common, turns: [read(file), bash('echo 1'), bash('echo 2'), 'ONE'] });
  writeFileSync(file, bigSource('classified', 40));

  const args = ['--continue', '--disallowedTools', 'Read(./src/vault/**)'];
  await drive({ ...common, args, prompt: compact });
  const edit = { name: 'Edit', input: { file_path: file, old_string: 'absent', new_string: 'x' } };
  const { requests } = await drive({ ...common, args, turns: [edit, read(file)] });
  expect(resultsIn(requests[0])[0]).toContain(' of old ');
  expect(JSON.stringify(requests)).not.toMatch(/classified\d/);
});
