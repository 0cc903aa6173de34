// Finds and runs the user's `claude`, and leaves no process behind.
import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { parseIfWhole } from '../../store/private-files.ts';
import type { Env } from './transport.ts';

const isWindows = process.platform === 'win32';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A relative entry of PATH would let a repository supply the program. */
export const findClaude = (env: Env): string | undefined =>
  (env.PATH ?? '')
    .split(delimiter)
    .filter(isAbsolute)
    .flatMap((dir) => (isWindows ? ['claude.exe', 'claude.cmd'] : ['claude']).map((name) => join(dir, name)))
    .find(isProgram);

/** `json` is what it printed. */
export async function runClaude<Json>(claude: string, args: string[], env: Env, timeoutMs: number, input = '') {
  const { execa } = await import('execa');
  const child = execa(claude, args, {
    input,
    cwd: homedir(),
    env: { ...env, SKIM_ACTIVE: '1' },
    extendEnv: false,
    reject: false,
    maxBuffer: 1 << 20,
    // A group of its own, since `claude` may be a script that starts the real one.
    detached: !isWindows,
  });
  const kill = () => {
    try {
      if (child.pid) process.kill(isWindows ? child.pid : -child.pid, 'SIGKILL');
    } catch {
      // It has ended.
    }
  };
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    kill();
    child.stdout.destroy();
    child.stderr.destroy();
  }, timeoutMs);
  process.once('exit', kill);
  const { stdout, stderr, exitCode } = await child;
  clearTimeout(timer);
  process.off('exit', kill);
  return { json: parseIfWhole<Json>(stdout), stderr, exitCode, isLate };
}
