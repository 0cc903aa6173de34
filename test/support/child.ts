// Speaks to the mod's child as the mod does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { nodeOnlyPath, skimBin } from './skim.ts';

export function startChild({
  sessionId = 'session',
  cwd = process.env.HOME,
  env = {},
  prefix = [],
  nodeArgs = [],
} = {}) {
  const [program, ...args] = [...prefix, process.execPath, ...nodeArgs, skimBin, 'serve'];
  const { HOME, TMPDIR } = process.env;
  const child = spawn(program, args, {
    env: { HOME, TMPDIR, PATH: nodeOnlyPath(), ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const conversation = { sessionId, cwd, transcriptPath: join(HOME, 'projects', `${sessionId}.jsonl`) };
  const closed = once(child, 'close');
  const waiting = new Map();
  const notices = [];
  let lastId = 0;
  child.stdin.on('error', () => {});
  createInterface({ input: child.stdout }).on('line', (line) => {
    const { id, reply, notice } = JSON.parse(line);
    if (notice) notices.push(notice);
    if (reply !== undefined) waiting.get(id)?.(reply);
    if (reply !== undefined) waiting.delete(id);
  });
  void closed.then(() => waiting.forEach((resolve) => resolve(undefined)));

  /** The reply, or undefined if the child has died. */
  const ask = (name, request) =>
    new Promise((resolve) => {
      if (child.exitCode !== null || child.signalCode) return resolve(undefined);
      waiting.set(++lastId, resolve);
      child.stdin.write(
        `${JSON.stringify({ id: lastId, name, request: { conversation, ...request }, canServe: true })}\n`,
      );
    });
  const bash = (command, text) =>
    ask('after', { call: { id: `call-${lastId}`, tool: 'Bash', input: { command } }, result: { text } });
  const stop = () => child.stdin.end() && closed;
  return { child, ask, bash, stop, closed, notices };
}
