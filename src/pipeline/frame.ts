// What stands around a digest's body: the exit code and the host's notices, and the way back to the original.
import type { Result } from '../facts/call.ts';
import { countLines, plural } from '../facts/text.ts';

/** Only skim's own closing line may start so. */
const markImitations = (body: string): string => body.replace(/^(?=\[skim\b)/gim, '(quoted) ');

/** `original` is absent when the file that was read is itself the original. */
function closingLine({ text, partial }: Result, original: string | undefined): string {
  if (!original) return '[skim: Read a range with offset and limit, or repeat this Read for the whole file]';
  if (partial) return `[skim: Claude Code cut this output; what it kept is in ${original}]`;
  return `[skim: all ${plural(countLines(text), 'line')} in ${original}]`;
}

export function frame(body: string, result: Result, original: string | undefined): string {
  const status = result.exitCode ? `Exit code ${result.exitCode}` : result.failed && 'Failed';
  const parts = [status, markImitations(body).toWellFormed(), result.notices, closingLine(result, original)];
  return parts.filter(Boolean).join('\n');
}
