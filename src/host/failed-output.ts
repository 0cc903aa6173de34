// Claude Code deletes the middle of a failed command's output. An exit trap (plugin/hooks/keep-failure.sh) copies the
// output first, as the shell's command line, a NUL and the bytes; here that copy is found, checked and deleted.
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Result } from '../facts/call.ts';
import { safeName } from '../store/private-files.ts';
import { largestTextBytes } from '../store/read-text.ts';
import { cutMark } from './results.ts';

/** A copy this old belongs to a command that ran in the background, or whose result never came. */
const staleMs = 60_000;

const isUsers = (stats: { uid: number; mode: number }) =>
  stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0;

/** Inside Claude Code's temporary folder, the one place that a sandboxed command can write to as well. */
const dirOf = (sessionId: string): string =>
  join(process.env.CLAUDE_CODE_TMPDIR || tmpdir(), `claude-${process.getuid?.()}`, `skim-${safeName(sessionId)}`);

const made = new Set<string>();

export function removeCopies(): void {
  for (const dir of made) rmSync(dir, { recursive: true, force: true });
}

/** The private folder for a conversation's copies; undefined where the trap is untested or the folder is not safe. */
export function copiesDir(sessionId: string): string | undefined {
  const dir = dirOf(sessionId);
  if (process.platform !== 'linux' || made.has(dir)) return made.has(dir) ? dir : undefined;
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    if (![dir, join(dir, '..')].map((path) => lstatSync(path)).every((stats) => stats.isDirectory() && isUsers(stats)))
      return undefined;
    made.add(dir);
    return dir;
  } catch {
    return undefined;
  }
}

interface Copy {
  path: string;
  line: string;
  output: string;
}

function readCopy(path: string): Copy | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    if (Date.now() - stats.mtimeMs > staleMs) rmSync(path);
    else if (stats.isFile() && stats.nlink === 1 && isUsers(stats) && stats.size <= 2 * largestTextBytes) {
      const text = readFileSync(file, 'utf8');
      const end = text.indexOf('\0');
      return { path, line: text.slice(0, end), output: text.slice(end + 1) };
    }
  } catch {
    // Another call has taken it.
  } finally {
    if (file !== undefined) closeSync(file);
  }
  return undefined;
}

/** Whether the output holds every piece that the host showed, in order. A cut may have split the character beside it. */
function agrees(output: string, shown: string): boolean {
  let at = 0;
  return shown.split(cutMark).every((piece) => {
    const core = piece.trim().replace(/^[\ufffd\udc00-\udfff]|[\ufffd\ud800-\udbff]$/g, '');
    const found = output.indexOf(core, at);
    at = found + core.length;
    return found >= 0;
  });
}

const unquoted = (line: string): string => line.replace(/['"\\]/g, '');

/** The result with its whole output, if there is a copy that can only be this command's. */
export function withWholeOutput(result: Result, sessionId: string, command: string): Result {
  const dir = dirOf(sessionId);
  if (!result.failed || result.shownChars < 9000 || !lstatSync(dir, { throwIfNoEntry: false })?.isDirectory())
    return result;
  const copies = readdirSync(dir).flatMap((name) => readCopy(join(dir, name)) ?? []);
  const agreeing = copies.filter((copy) => agrees(copy.output, result.text));
  const named = agreeing.filter((copy) => unquoted(copy.line).includes(`eval ${unquoted(command)} `));
  const [copy, ...others] = named.length > 0 ? named : agreeing;
  if (!copy || others.some((other) => other.output !== copy.output)) return result;
  rmSync(copy.path, { force: true });
  return result.partial ? { ...result, text: copy.output, partial: false, cut: true } : result;
}
