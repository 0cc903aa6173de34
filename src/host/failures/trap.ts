// Claude Code deletes the middle of a failed command's output. An exit trap in the command's shell copies it first.
import { existsSync, lstatSync, mkdirSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Call } from '../../facts/call.ts';
import { failureChars } from '../../facts/host-limits.ts';
import { shellWord } from '../../facts/text.ts';
import { killSwitchOf } from '../../pipeline/kill-switch.ts';
import type { World } from '../../pipeline/world.ts';
import { readIfPresent, safeName } from '../../store/private-files.ts';
import { largestTextBytes } from '../../store/read-text.ts';

export const isUsersAlone = (stats: Stats): boolean => stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0;

/**
 * Inside Claude Code's temporary folder, the one place that a sandboxed command can write to as well. The folder
 * exists once the trap is installed, and the trap is set only while it holds the file `.on`.
 */
export const copiesDir = (sessionId: string): string =>
  join(process.env.CLAUDE_CODE_TMPDIR || tmpdir(), `claude-${process.getuid?.()}`, `skim-${safeName(sessionId)}`);

export function keepsFailures(call: Call, world: World): boolean {
  const { errors, settings } = world.policies;
  if (errors.length > 0 || !settings.capture_failures || settings.dry_run) return false;
  return world.env.SKIM_ACTIVE !== '1' && !killSwitchOf(call, world);
}

const mark = ' # skim';

/** One line, since each shifts the line numbers in bash's messages. A copy is the shell's line, a NUL and the output. */
function trapLine(dir: string): string {
  const line = '$BASH_EXECUTION_STRING$ZSH_EXECUTION_STRING';
  const copy = [
    'case $? in 0) exit ;; esac; set +eux; trap - ERR DEBUG; umask 077',
    // The shell's line holds this one too, which the brackets keep from matching.
    `case ${line} in *SKIM_DISABLED=[1]*) exit ;; esac`,
    '[ -f /dev/fd/3 ] || exit; size=$(command -p wc -c </dev/fd/3)',
    `[ "$size" -gt ${failureChars} ] && [ "$size" -le ${largestTextBytes} ] || exit`,
    `copy=$(command -p mktemp ${shellWord(join(dir, 'XXXXXXXX'))}) || exit`,
    `{ printf "%s\\0" "${line}"; command -p cat /dev/fd/3; } >|"$copy"`,
  ].join('; ');
  const trap = shellWord(`{ (${copy}) 3>&1 >/dev/null || :; } 2>/dev/null`);
  const isOn = `[ -n "\${BASH_VERSION-}\${ZSH_VERSION-}" ] && [ -e ${shellWord(join(dir, '.on'))} ]`;
  return `if ${isOn}; then trap ${trap} EXIT; fi${mark}`;
}

/** Writes the trap to the script that Claude Code runs before each command, or takes it out. Only Linux is tested. */
export function installTrap(script: string, sessionId: string, isWanted: boolean): void {
  const dir = copiesDir(sessionId);
  const before = readIfPresent(script) ?? '';
  const others = before.split('\n').filter((line) => line && !line.endsWith(mark));
  const isSafe = () => {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    return [dir, join(dir, '..')].every((path) => lstatSync(path).isDirectory() && isUsersAlone(lstatSync(path)));
  };
  const installs = isWanted && process.platform === 'linux' && isSafe();
  if (installs || before.includes(mark))
    writeFileSync(script, [...others, installs ? `${trapLine(dir)}\n` : ''].join('\n'));
  if (!installs) rmSync(dir, { recursive: true, force: true });
}

/** Returns whether the trap will now be set. */
export function switchTrap(sessionId: string, on: boolean): boolean {
  const path = join(copiesDir(sessionId), '.on');
  if (!on) rmSync(path, { force: true });
  else if (existsSync(copiesDir(sessionId)) && !existsSync(path)) writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  return existsSync(path);
}
