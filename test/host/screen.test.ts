// What a user sees in an interactive conversation.
import { describe, expect, test } from 'vitest';
import { writeTree } from '../support/scratch.ts';
import { bash } from './support/claude.ts';
import { project } from './support/project.ts';
import { hasNoTerminal, openTerminal } from './support/terminal.ts';

const policy = `version: 1
# \`\`\`
rules:
  - { id: mine, path: '**/gen/**', args: '\\.x <!-- y -->', action: digest }
`;

describe.skipIf(hasNoTerminal)('on the screen', () => {
  test('/skim shows a policy as it is written, and the user hears when its trust has lapsed', async () => {
    const cwd = project({ '.skim/policy.yaml': policy });
    const change = () => writeTree(cwd, { '.skim/policy.yaml': `${policy}# more` }) && bash('echo 2');
    const { say, sees } = await openTerminal({ cwd, turns: [bash('echo 1'), change, 'ONE'] });
    await sees(/skim: ignores part/);
    const shown = await say('/skim Policy trust --yes', /Trusted, until/);
    for (const line of policy.trimEnd().split('\n')) expect(shown).toContain(line);
    await say('first', /ONE/);
    await sees(/Trusted, until[^]*skim: ignores part of this repository's changed policy/);
  });

  test('digests go on after /clear and /reload-plugins, and stop with /skim off', async () => {
    const turns = [1, 2, 3].flatMap((run) => [bash(`sh build.sh 600 0 ${run}`), `RUN${run}`]);
    const { say, results } = await openTerminal({ cwd: project(), turns });
    await say('/skim on', /skim: is on/);
    await say('/clear', /^(?![^]*skim: is on)/);
    await say('first', /RUN1/);
    await say('/reload-plugins', /Reloaded/);
    await say('second', /RUN2/);
    expect(await say('/skim config get passthrough_globs', /go\.mod/)).toContain('"**/*.md","**/go.mod"');
    await say('/skim off', /skim: is off/);
    await say('third', /RUN3/);
    expect(results.map(({ text }) => text.includes('[skim: '))).toEqual([true, true, false]);
  });
});
