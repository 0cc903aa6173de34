// Each known way to spoil a command's output, on each route.
import { spawnSync } from 'node:child_process';
import { beforeAll, describe, expect, test } from 'vitest';
import { bash, drive, hasNoClaude } from '../host/support/claude.ts';
import { routes, via } from '../host/support/routes.ts';
import { skimBin } from '../support/skim.ts';
import { cases, stage } from './cases.ts';

const inShell = (script) => async () => {
  const { cwd, PATH } = stage();
  const env = { ...process.env, PATH, SKIM: skimBin };
  return cases.map(({ line, code }) =>
    spawnSync('bash', ['-c', script, '-', line, code], { cwd, env }).stdout.toString(),
  );
};

const inConversation = (route) => async () => {
  const { cwd, PATH } = stage();
  return (await drive({ ...via(route), cwd, env: { PATH }, turns: cases.map(({ line }) => bash(line)) })).texts;
};

const ways = {
  'skim filter': inShell('bash -c "$1" 2>&1 | "$SKIM" filter --command "$1" --exit-code "$2"'),
  'skim run': inShell('"$SKIM" run -- bash -c "$1"'),
  ...Object.fromEntries(Object.keys(routes).map((route) => [route, inConversation(route)])),
};

for (const [way, run] of Object.entries(ways)) {
  describe.skipIf(way in routes && hasNoClaude)(`by ${way}`, () => {
    let texts;
    beforeAll(async () => void (texts = await run()));

    test.each(cases.map((one, index) => [one.name, one, index]))('%s', (_, { keeps, code, whole }, index) => {
      const text = texts[index];
      const isDigested = /^\[skim: .*\]$/m.test(text);
      for (const kept of keeps) expect(text).toContain(kept);
      // Command hooks cannot replace a failure.
      if (!whole) expect(isDigested).toBe(!(code && routes[way]?.hooks));
      if (code && isDigested) expect(text).toMatch(new RegExp(`^Exit code ${code}\\b`, 'm'));
      expect(text.match(/^\[skim/gm)?.length ?? 0).toBeLessThan(2);
      expect([text.isWellFormed(), text.length < 10_000]).toEqual([true, true]);
      if (keeps[0].startsWith('😀')) expect(text).not.toContain('\uFFFD');
    });
  });
}
