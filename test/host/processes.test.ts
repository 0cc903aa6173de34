import { existsSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { bash, drive, hasNoClaude } from './support/claude.ts';
import { project } from './support/project.ts';

const findChild = bash(
  `for p in $(cat /proc/$CLAUDE_PID/task/*/children); do [ $p != $$ ] && grep -qa serve /proc/$p/cmdline && echo $p; done; true`,
);
const isRunning = (pid) => existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));

test.skipIf(hasNoClaude).each(['exits', 'is killed'])('no process is left when Claude Code %s', async (how) => {
  let claude, wasRunning;
  const end = ([, { text: pid }]) => {
    wasRunning = isRunning(pid);
    if (how === 'is killed') claude.kill('SIGKILL');
    return 'done';
  };
  const { texts } = await drive({
    cwd: project(),
    turns: [bash('sh build.sh 600 0'), findChild, end],
    onStart: (child) => (claude = child),
  });
  expect([texts[1], wasRunning]).toEqual([expect.stringMatching(/^\d+$/), true]);
  await vi.waitFor(() => expect(isRunning(texts[1])).toBe(false), { timeout: 30_000 });
});
