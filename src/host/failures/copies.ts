// Finds, checks and deletes the copy that the trap made of a failed command's output.
import { closeSync, constants, existsSync, fstatSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../../facts/call.ts';
import { largestTextBytes } from '../../store/read-text.ts';
import { cutMark } from '../results.ts';
import { copiesDir, isUsersAlone } from './trap.ts';

/** A copy this old belongs to a command that ran in the background, or whose result never came. */
const staleMs = 60_000;

function copiesOf(sessionId: string): string[] {
  const dir = copiesDir(sessionId);
  return existsSync(dir)
    ? readdirSync(dir)
        .filter((name) => name !== '.on')
        .map((name) => join(dir, name))
    : [];
}

export function removeCopies(sessionId: string): void {
  for (const path of copiesOf(sessionId)) rmSync(path, { recursive: true, force: true });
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
    else if (stats.isFile() && stats.nlink === 1 && isUsersAlone(stats) && stats.size <= 2 * largestTextBytes) {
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
  if (!result.failed || result.shownChars < 9000) return result;
  const copies = copiesOf(sessionId).flatMap((path) => readCopy(path) ?? []);
  const agreeing = copies.filter((copy) => agrees(copy.output, result.text));
  const named = agreeing.filter((copy) => unquoted(copy.line).includes(`eval ${unquoted(command)} `));
  const [copy, ...others] = named.length > 0 ? named : agreeing;
  if (!copy || others.some((other) => other.output !== copy.output)) return result;
  rmSync(copy.path, { force: true });
  return result.partial ? { ...result, text: copy.output, partial: false, cut: true } : result;
}
