// Runs the real Claude Code binary with a scratch HOME, a bare environment and a dummy key.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { scratch } from '../../support/scratch.ts';
import { blocksOf, script, startApi } from './api.ts';

const binary = (name) => join(import.meta.dirname, '..', 'claude', 'node_modules', name, 'claude');

/** 2.1.358; 2.1.296, which has mods but cannot hold a process; 2.1.240, which has only command hooks. */
export const claudes = { newest: binary('newest'), firstMods: binary('first-mods'), noMods: binary('no-mods') };

/** The binaries are for Linux on x64. There they must be installed: `npm test` does that. */
export const hasNoClaude = process.platform !== 'linux' || process.arch !== 'x64';
if (!hasNoClaude && !existsSync(claudes.newest)) throw new Error('run `npm ci --prefix test/host/claude` first');

export const plugin = join(import.meta.dirname, '..', '..', '..', 'plugin');

export const bareEnv = (home, url) => ({
  PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
  HOME: home,
  CLAUDE_CODE_TMPDIR: home,
  SHELL: '/bin/bash',
  LANG: 'C.UTF-8',
  ANTHROPIC_BASE_URL: url,
  ANTHROPIC_API_KEY: 'not-a-real-key',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  DISABLE_AUTOUPDATER: '1',
});

export const bash = (command) => ({ name: 'Bash', input: { command } });
export const read = (file_path, more = {}) => ({ name: 'Read', input: { file_path, ...more } });
export const write = (file_path, content) => ({ name: 'Write', input: { file_path, content } });

const subagentTask = 'Carry out the scripted task.';
export const startSubagent = {
  name: 'Agent',
  input: { description: 'scripted', prompt: subagentTask, subagent_type: 'general-purpose', run_in_background: false },
};

/** The scripted model: the main agent's turns, a subagent's, and `worker` for any request that offers no tools. */
export async function startModel({ turns = [], subagent = [], worker = () => 'ok', usage }) {
  const [main, sub] = [script(turns), script(subagent)];
  const api = await startApi(async (request, arrivedAt) => {
    if (request.tools?.length) {
      const isSubagent = blocksOf(request).some((block) => block.text?.includes(subagentTask));
      return (isSubagent ? sub : main).next(request, arrivedAt);
    }
    const answer = await worker(request);
    return typeof answer === 'number' ? answer : [{ type: 'text', text: answer }];
  }, usage);
  return { ...api, results: main.results, subagentResults: sub.results };
}

/** Runs `claude ARGS` to its end against `model`. */
export async function runClaude(args, { claude = claudes.newest, cwd, home, env = {}, model, onStart }) {
  const child = spawn(claude, args, {
    cwd,
    timeout: 110_000,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...bareEnv(home, model.url), ...env },
  });
  onStart?.(child);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, code };
}

/** One conversation under `-p`. Returns what the model was shown for each call, and every request. */
export async function drive({
  home = scratch(),
  prompt = 'go',
  plugins = [plugin],
  allow = ['Bash'],
  args = [],
  ...options
}) {
  const model = await startModel(options);
  const permissions = [
    '--permission-mode',
    'default',
    ...(allow.length > 0 ? ['--allowedTools', allow.join(',')] : []),
  ];
  const all = [
    '-p',
    prompt,
    '--output-format',
    'json',
    ...permissions,
    ...plugins.flatMap((dir) => ['--plugin-dir', dir]),
    ...args,
  ];
  const ran = await runClaude(all, { ...options, home, model }).finally(model.close);
  return { ...ran, ...model, home, texts: model.results.map((result) => result.text) };
}
