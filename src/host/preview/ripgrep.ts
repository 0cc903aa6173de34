// Runs `rg` from PATH, or else the copy inside Claude Code, which acts as ripgrep when it is started by that name.
import { spawn } from 'node:child_process';
import { launchedBinary } from '../../store/host/launch.ts';

export interface Found {
  program: string;
  /** Whole lines only. */
  output: string;
  /** Unset if it was stopped for printing too much. */
  isComplete: boolean;
}

const limitMs = 4000;
const largestChars = 4_000_000;

/** Undefined if the search fails or overruns; `absent` if the program cannot be started. */
function attempt(program: string, args: string[], cwd: string): Promise<Found | 'absent' | undefined> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(limitMs);
    const child = spawn(program, ['--no-config', ...args], {
      argv0: 'rg',
      cwd,
      signal,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    let output = '';
    child.on('error', () => resolve(signal.aborted ? undefined : 'absent'));
    child.on('close', (code) => resolve(code === 0 || code === 1 ? { program, output, isComplete: true } : undefined));
    child.stdout.setEncoding('utf8').on('data', (piece) => {
      if ((output += piece).length <= largestChars) return;
      resolve({ program, output: output.slice(0, output.lastIndexOf('\n') + 1), isComplete: false });
      child.stdout.destroy();
      child.kill();
    });
  });
}

/** Undefined if the search fails or overruns. Throws if there is no ripgrep. */
export async function ripgrep(args: string[], cwd: string, hostPid: number): Promise<Found | undefined> {
  const onPath = await attempt('rg', args, cwd);
  if (onPath !== 'absent') return onPath;
  const binary = launchedBinary(hostPid) ?? process.env.CLAUDE_CODE_EXECPATH ?? 'claude';
  // An old Claude Code is a script that Node runs, and Node must not be given a search for its arguments.
  const probe = await attempt(binary, ['--version'], cwd);
  const found = probe !== 'absent' && probe?.output.startsWith('ripgrep') ? await attempt(binary, args, cwd) : 'absent';
  if (found === 'absent') throw new Error('there is no ripgrep on PATH or in Claude Code');
  return found;
}
