// Drives Claude Code's interactive screen in tmux, on a socket of its own and with a scratch HOME.
import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import { scratch, writeTree } from '../../support/scratch.ts';
import { bareEnv, claudes, hasNoClaude, plugin, startModel } from './claude.ts';

export const hasNoTerminal = hasNoClaude || spawnSync('tmux', ['-V']).status !== 0;

const patience = { timeout: 45_000, interval: 100 };

const firstRunAnswers = (cwd) => ({
  hasCompletedOnboarding: true,
  theme: 'dark',
  customApiKeyResponses: { approved: ['not-a-real-key'], rejected: [] },
  projects: { [cwd]: { hasTrustDialogAccepted: true } },
});

/** Opens a conversation, which is closed when the test ends. It takes the options of `drive`. */
export async function openTerminal({
  claude = claudes.newest,
  home = scratch(),
  cwd,
  plugins = [plugin],
  allow = ['Bash'],
  args = [],
  env = {},
  ...options
}) {
  const model = await startModel(options);
  writeTree(home, { '.claude.json': JSON.stringify(firstRunAnswers(cwd)) });
  const socket = join(scratch(), 'tmux');
  const tmux = async (...words) => {
    const all = ['-u', '-f', '/dev/null', '-S', socket, ...words];
    return (await promisify(execFile)('tmux', all, { env: { ...bareEnv(home, model.url), ...env } })).stdout;
  };
  const hasEnded = () => tmux('has-session').then(() => false, Boolean);
  // Claude Code writes to HOME as it leaves, so it must be gone before the folder is removed.
  onTestFinished(async () => {
    const pid = await tmux('display-message', '-p', '#{pane_pid}').catch(() => undefined);
    if (Number(pid) > 0) process.kill(Number(pid), 'SIGKILL');
    await vi.waitUntil(hasEnded, patience).finally(model.close);
  });

  const screen = () => tmux('capture-pane', '-p', '-J');
  /** Waits until the screen matches, and returns it. */
  const sees = (pattern) =>
    vi.waitFor(async () => {
      const shown = await screen();
      if (!shown.match(pattern)) throw new Error(`no ${pattern} on the screen:\n${shown}`);
      return shown;
    }, patience);
  const type = (text) => tmux('send-keys', '-l', '--', text);
  const press = (key) => tmux('send-keys', key);

  const permissions = [
    '--permission-mode',
    'default',
    ...(allow.length > 0 ? ['--allowedTools', allow.join(',')] : []),
  ];
  const command = [claude, ...permissions, ...plugins.flatMap((dir) => ['--plugin-dir', dir]), ...args];
  await tmux('new-session', '-d', '-x', '140', '-y', '60', '-c', cwd, ...command);
  await sees(/for shortcuts/);

  return {
    ...model,
    home,
    screen,
    sees,
    type,
    press,
    /** Types a line, sends it, and waits until the screen matches `answer`. */
    async say(line, answer) {
      await type(line);
      await vi.waitFor(async () => {
        if (!(await screen()).includes(line)) throw new Error(`"${line}" is not in the prompt box`);
      }, patience);
      await press('Enter');
      return sees(answer);
    },
    /** Leaves as a user does, so that the transcript is whole. */
    async quit() {
      await type('/exit');
      await press('Enter');
      await vi.waitUntil(hasEnded, patience);
    },
  };
}
