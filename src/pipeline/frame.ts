// What stands around a digest's body: the exit code and the host's notices, and the way back to the original.
import type { Result } from '../facts/call.ts';
import { countLines, plural } from '../facts/text.ts';

/** Only skim's own closing line may start so. */
const markImitations = (body: string): string => body.replace(/^(?=\[skim\b)/gim, '(quoted) ');

export const mapClosingLine = '[skim: Read a range with offset and limit, or repeat this Read for the whole file]';

/** `original` is absent when the file that was read is itself the original. */
function closingLine({ text, partial, totalLines, savedBytes }: Result, original: string | undefined): string {
  if (!original) return mapClosingLine;
  if (partial) return `[skim: Claude Code cut this output; what it kept is in ${original}]`;
  const lines = plural(totalLines ?? countLines(text), 'line');
  if (savedBytes) return `[skim: ${lines}, too many to save; only the first ${savedBytes} bytes are in ${original}]`;
  return `[skim: all ${lines} in ${original}]`;
}

/** With no closing line, for a body that has lost nothing. */
export function bareFrame(body: string, result: Result): string {
  const status = result.exitCode ? `Exit code ${result.exitCode}` : result.failed && 'Failed';
  return [status, markImitations(body).toWellFormed(), result.notices].filter(Boolean).join('\n');
}

/** A refusal reaches the agent as an error, though nothing has failed. */
const refusalLine = ({ text }: Result, original: string | undefined): string =>
  original
    ? `[skim: this is in place of the call; Read its ${plural(countLines(text), 'line')} in ${original}, or repeat this call]`
    : '[skim: this is in place of the file; Read a range with offset and limit, or repeat this Read for all of it]';

export const frame = (body: string, result: Result, original: string | undefined, isRefusal = false): string =>
  [bareFrame(body, result), result.closingLine ?? (isRefusal ? refusalLine : closingLine)(result, original)]
    .filter(Boolean)
    .join('\n');
