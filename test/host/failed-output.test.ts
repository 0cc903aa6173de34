import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch, writeTree } from '../support/scratch.ts';
import { bash, claudes, drive, hasNoClaude, startSubagent } from './support/claude.ts';
import { originalIn, project } from './support/project.ts';

const works = (program, ...args) => spawnSync(program, args).status === 0;
const copiesIn = (home) =>
  readdirSync(join(home, `claude-${process.getuid()}`), { recursive: true }).filter((path) =>
    /^skim-[^/]*\/[^.]/.test(path),
  );

describe.each(['/bin/bash', '/usr/bin/zsh'])('a failed command in %s', (SHELL) => {
  const it = test.skipIf(hasNoClaude || !existsSync(SHELL));

  it('keeps the error that the host would cut, and leaves no copy', async () => {
    const turns = [
      bash('sh build.sh 600 3'),
      bash('sh build.sh 20000 3 | cat; exit 5'),
      () => (copies = copiesIn(home)) && 'done',
    ];
    const home = scratch();
    let copies;
    const { results } = await drive({ cwd: project(), home, env: { SHELL }, turns });
    expect(results[0]).toMatchObject({
      isError: true,
      text: expect.stringMatching(/^Exit code 3\n[^]*cannot link[^]*all 602 lines/),
    });
    expect(results[1].text).toMatch(/^Exit code 5\n[^]*cannot link[^]*finished with status 3[^]*all 20002 lines/);
    expect(readFileSync(originalIn(results[1].text), 'utf8')).toContain('compiled module number 12345 ');
    expect(copies).toEqual([]);
  });

  it('leaves exit codes, output, traps and the working folder as they are without skim', async () => {
    const cwd = project();
    const turns = [
      'set -e; false; echo unreached',
      'set -x; (exit 4)',
      'set -eu; exit 6',
      'exec sh -c "echo gone; exit 7"',
      'trap "echo mine" EXIT; exit 8',
      'trap "echo err" ERR; false',
      'cd src',
      'pwd; PATH=; exit 9',
      'set -x; true',
      'cat; echo read',
    ].map(bash);
    const shown = async (plugins) =>
      (await drive({ cwd, env: { SHELL }, turns, plugins })).texts.map((text) =>
        text.replace(/\/\S*claude-\w+-cwd|zsh:\d+/g, ''),
      );
    expect(await shown(undefined)).toEqual(await shown([]));
  });

  it('says that the host cut the output when there is no copy', async () => {
    const { texts } = await drive({ cwd: project(), env: { SHELL }, turns: [bash('exec sh build.sh 3000 3')] });
    expect(texts[0]).toMatch(/^Exit code 3\n[^]*finished with status 3\n\[skim: Claude Code cut this output/);
  });
});

describe.skipIf(hasNoClaude)('the copy of a failed command', () => {
  test('is its own among parallel failures that differ only in the middle', async () => {
    const subagent = [1, 2, 3].map((run) => () => bash(`sh build.sh 2000 3 ${run}; s=$?; sleep 0.2; exit $s`));
    const { subagentResults } = await drive({
      cwd: project(),
      turns: [[startSubagent, startSubagent, startSubagent]],
      subagent,
    });
    expect(subagentResults.map(({ text }) => /in run (\d)/.exec(text)?.[1])).toEqual(['1', '2', '3']);
  });

  test('stops when skim is switched off in the middle of a conversation, and is made again after a resume', async () => {
    const [cwd, home, traps] = [project(), scratch(), bash('echo "[$(trap)]"')];
    const turn = (disabled) => () =>
      writeTree(home, { '.claude/skim/config.json': JSON.stringify({ disabled }) }) && traps;
    const first = await drive({ cwd, home, turns: [traps, traps, turn(true), turn(false)] });
    expect(first.texts.map((text) => text === '[]')).toEqual([false, false, true, false]);
    const args = ['--resume', JSON.parse(first.stdout).session_id];
    const { texts } = await drive({ cwd, home, args, turns: [bash('sh build.sh 2000 3'), bash('nosuch')] });
    expect(texts).toEqual([expect.stringContaining('cannot link'), expect.stringContaining('line 2: nosuch')]);
  });

  test('is made where the mod cannot hold a process', async () => {
    const { texts } = await drive({ claude: claudes.firstMods, cwd: project(), turns: [bash('sh build.sh 2000 3')] });
    expect(texts[0]).toMatch(/cannot link[^]*all 2002 lines/);
  });

  test.skipIf(!works('bwrap', '--ro-bind', '/', '/', 'true') || !works('socat', '-V'))(
    'is made in the sandbox',
    async () => {
      const args = ['--settings', JSON.stringify({ sandbox: { enabled: true } })];
      const { texts } = await drive({ cwd: project(), args, turns: [bash('echo $$; sh build.sh 2000 3')] });
      expect(texts[0]).toMatch(/^Exit code 3\n2\n[^]*cannot link[^]*all 2003 lines/);
    },
  );

  test.each([{ capture_failures: false }, { disabled: true }])('is not made with %o', async (config) => {
    const home = scratch({ '.claude/skim/config.json': JSON.stringify(config) });
    const { texts } = await drive({
      cwd: project(),
      home,
      turns: [bash('echo "[$(trap)]"'), bash('sh build.sh 2000 3')],
    });
    expect(texts[0]).toBe('[]');
    expect(texts[1]).not.toContain('cannot link');
  });
});
