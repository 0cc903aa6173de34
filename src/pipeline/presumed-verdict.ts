// What the user's rules say of a call where Claude Code cannot be asked. Any doubt gives `unknown`.
import { statSync } from 'node:fs';
import { basename, isAbsolute, resolve } from 'node:path';
import { inputText } from '../facts/call.ts';
import { once } from '../facts/once.ts';
import { expandHome, fromRoot, realPathOf } from '../facts/paths.ts';
import { subjectOf } from '../facts/subject.ts';
import { claudeDir } from '../store/home.ts';
import { launchArguments } from '../store/host/launch.ts';
import { mayHaveDeviceSettings, projectDirs, settingsAround } from '../store/host/settings.ts';
import type { World } from './world.ts';

/** Options of `claude` that cannot take a permission away. */
const harmless = new Set(
  `-p --print -c --continue -r --resume --fork-session --session-id -n --name -d --debug --debug-file --verbose --model
  --fallback-model --effort --output-format --json-schema --include-partial-messages --max-turns --max-budget-usd
  --system-prompt --system-prompt-file --append-system-prompt --append-system-prompt-file --permission-mode
  --dangerously-skip-permissions --allow-dangerously-skip-permissions --allowedTools --allowed-tools --add-dir
  --plugin-dir --mcp-config --strict-mcp-config --no-session-persistence --ide --chrome --no-chrome -w --worktree --tools`.split(
    /\s+/,
  ),
);

/** What stands in the brackets of the deny and ask rules; empty for a rule on the whole tool. */
interface Restrictions {
  reads: string[];
  commands: string[];
}

function restrictionsOf(cwd: string, hostPid: number): Restrictions | undefined {
  const isHarmless = (arg: string) => !/^--?[a-z]/i.test(arg) || harmless.has(arg.split('=')[0]!);
  if (mayHaveDeviceSettings() || !launchArguments(hostPid)?.every(isHarmless)) return undefined;
  const rules = settingsAround(cwd).flatMap(({ permissions }) => [permissions?.deny ?? [], permissions?.ask ?? []]);
  const about = (tools: RegExp) =>
    rules.flat().flatMap((rule) => {
      const [, tool = '', given = ''] = /^([^(]*)(?:\((.*)\))?/s.exec(rule.trim())!;
      return tools.test(tool) || /^(?!mcp__).*\*/.test(tool) ? given : [];
    });
  return { reads: about(/^(Read|Grep|Glob)$/i), commands: about(/^Bash$/i) };
}

/** However a pattern is anchored, its last name is among those of any path that it covers. */
function mayCover(pattern: string, names: string[], cwd: string): boolean {
  const stem = pattern.trim().replace(/(^|\/)[*/]*$/, '');
  if (/(^|\/)(\.{0,2}|~)$|\\|:/.test(stem)) return true;
  const bases = [...projectDirs(cwd), claudeDir()];
  const places = bases.flatMap((dir) => [resolve(dir, expandHome(stem)), resolve(dir, `./${stem}`)]);
  const lastNames = new Set([stem, ...places.map(realPathOf)].map((path) => basename(path)));
  const { minimatch } = require('minimatch') as typeof import('minimatch');
  const options = { dot: true, nocase: true, nocomment: true, nonegate: true };
  return [...lastNames].some((last) => names.some((name) => name === last || minimatch(name, last, options)));
}

function mayRead(path: string, cwd: string, { reads }: Restrictions): boolean {
  const project = process.env.CLAUDE_PROJECT_DIR || cwd;
  const real = realPathOf(path);
  if (isAbsolute(fromRoot(realPathOf(project), real))) return false;
  // Whether skim steps in must not tell the agent what a file inside a folder holds.
  if (statSync(real, { throwIfNoEntry: false })?.isDirectory()) return reads.length === 0;
  return !reads.some((pattern) => mayCover(pattern, `${path}/${real}`.split(/[/\\]/), cwd));
}

function mayRun(line: string, cwd: string, { reads, commands }: Restrictions): boolean {
  const words = line.replace(/['"\\]/g, '').split(/[\s/;&|()<>=`]+/);
  const programs = commands.map((pattern) => basename(/^[^\s:*]*/.exec(pattern.trim())![0]));
  if (commands.length + reads.length > 0 && /[*?[{$]/.test(line)) return false;
  if (programs.some((program) => words.some((word) => word.startsWith(program)))) return false;
  return !reads.some((pattern) => mayCover(pattern, words, cwd));
}

/** `hostPid` is the process of Claude Code, whose command line may hold rules of its own. */
export function presumedVerdict(cwd: string, hostPid: number): NonNullable<World['verdict']> {
  const restrictions = once(() => restrictionsOf(cwd, hostPid));
  return async (tool, input) => {
    try {
      const known = restrictions();
      const { call, paths } = subjectOf({ phase: 'call', tool, input, cwd }, () => undefined);
      const named = tool === 'Grep' && paths().length === 0 ? [cwd] : paths();
      if (!known || (tool === 'Bash' && !mayRun(inputText(call, 'command') ?? '', cwd, known))) return 'unknown';
      return named.every((path) => mayRead(path, cwd, known)) ? 'allow' : 'unknown';
    } catch {
      return 'unknown';
    }
  };
}
