// How the running Claude Code was started.
import { execFileSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';

const ps = (field: string, pid: number): string =>
  execFileSync('ps', ['-ww', '-o', `${field}=`, '-p', String(pid)], { timeout: 2000, stdio: 'pipe' }).toString();

/** Its arguments; undefined if they cannot be seen. Off Linux, one that holds a space comes in pieces. */
export function launchArguments(pid: number): string[] | undefined {
  if (!(pid > 0) || process.platform === 'win32') return undefined;
  try {
    const isLinux = process.platform === 'linux';
    const words = isLinux ? readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0') : ps('args', pid).split(/\s/);
    // A process that sets its title writes over its arguments, which leaves blanks.
    return words.at(-2) ? words.slice(1, -1) : undefined;
  } catch {
    return undefined;
  }
}

export function launchedBinary(pid: number): string | undefined {
  try {
    if (!(pid > 0)) return undefined;
    return process.platform === 'linux' ? readlinkSync(`/proc/${pid}/exe`) : ps('comm', pid).trim();
  } catch {
    return undefined;
  }
}
