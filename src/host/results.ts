// From a tool result as Claude Code reports it to the whole output, as far as that can be known and trusted.
import type { HostResult } from '../../plugin/hooks/protocol.ts';
import type { Call, Result } from '../facts/call.ts';
import { previewChars, searchChars } from '../facts/host-limits.ts';
import { isRanged } from '../facts/subject.ts';

type ReadFile = (path: string) => string | undefined;

interface BashRecord {
  stdout?: string;
  stderr?: string;
  persistedOutputPath?: string;
  interrupted?: boolean;
  backgroundTaskId?: string;
}

interface ReadRecord {
  file?: { filePath: string; content?: string; startLine: number; numLines: number; totalLines: number };
}

const noticeLine = /\n(?:Shell cwd was reset to |Command (?:was )?(?:moved to|running in) (?:the )?background)[^\n]*/g;
export const cutMark = /\n*\.\.\. \[\d+ (?:characters|lines) truncated\] \.\.\.\n*/;

const hasLostMiddle = (failure: string): boolean => failure.length > 9000 && cutMark.test(failure);

function failureOf(shown: Result): Result {
  const [heading, code, timeout] = /^Exit code (\d+)\n?(Command timed out after [^\n]*\n?)?/.exec(shown.text) ?? [''];
  const notices = shown.text.slice(-1000).match(noticeLine)?.join('') ?? '';
  const body = shown.text.slice(heading.length);
  const isAtEnd = body.endsWith(notices);
  const text = isAtEnd ? body.slice(0, body.length - notices.length) : body;
  const said = `${timeout?.trim() ?? ''}${isAtEnd ? notices : ''}`.trim();
  return { ...shown, text, exitCode: code ? Number(code) : undefined, partial: hasLostMiddle(text), notices: said };
}

const previewPattern =
  /^<persisted-output>\n[^\n]* saved to: ([^\n]+)\n\nPreview[^\n]*\n([^]*)\n\.\.\.\n<\/persisted-output>([^]*)$/;

/** The output that the host saved and only previews; undefined if the text is no preview. */
function persistedResult(shown: Result, record: BashRecord, readFile: ReadFile, id?: string): Result | undefined {
  const [, named, preview = '', after = ''] = previewPattern.exec(shown.text) ?? [];
  if (!named) return undefined;
  // Output can imitate a preview, but it cannot know the id of its call.
  const path =
    record.persistedOutputPath ??
    (id && named.replaceAll('\\', '/').includes(`/tool-results/${id}.`) ? named : undefined);
  const whole = path && readFile(path);
  // A plugin that redacts has changed the text or the record, and not the file.
  const agrees = (start: string) => whole?.trimStart().startsWith(start.trim().slice(0, -1));
  if (!whole || !agrees(preview) || !agrees(record.stdout ?? '')) return { ...shown, isOpaque: true };
  const notices = after.trim() || record.stderr?.trim() || '';
  const text = notices && whole.endsWith(notices) ? whole.slice(0, -notices.length) : whole;
  return { ...shown, text, cut: true, savedAt: path, notices };
}

function bashResult(shown: Result, { stdout = '', interrupted, backgroundTaskId }: BashRecord): Result {
  if (shown.failed) return failureOf(shown);
  // The command has not ended well, and the host's words about that stand before and after a part of its output.
  if (interrupted || backgroundTaskId) return { ...shown, isOpaque: true };
  const { text } = shown;
  const own = stdout.replace(/^(\s*\n)+/, '').trimEnd();
  const rest = own && text.startsWith(own) ? text.slice(own.length) : '';
  const notices = rest.length < 1000 ? rest : '';
  return { ...shown, exitCode: 0, text: text.slice(0, text.length - notices.length), notices: notices.trim() };
}

export const unnumbered = (text: string): string => text.replace(/(?<![^\n]) *\d+[\t→]/g, '');
const asShown = (content: string): string =>
  content
    .replace(/^\uFEFF/, '')
    .replace(/\r(?![^\n])/g, '')
    .trimEnd();

function readResult(shown: Result, call: Pick<Call, 'input'>, { file }: ReadRecord, readFile: ReadFile): Result {
  if (typeof file?.content !== 'string') return { ...shown, isOpaque: true };
  const { filePath, content, startLine, numLines, totalLines } = file;
  const first = Math.max(1, startLine);
  const read: Result['read'] = { range: [first, first + numLines - 1], totalLines, whole: false };
  if (isRanged(call)) return { ...shown, read };

  const cut = numLines < totalLines;
  const whole = cut ? readFile(filePath) : content;
  const [own, printed] = [asShown(content), unnumbered(shown.text).replace(/^\uFEFF/, '')];
  if (whole === undefined || !printed.includes(own) || !asShown(whole).startsWith(own))
    return { ...shown, read, isOpaque: true };
  // After a capped Read the host adds a reminder that it is "showing" these lines.
  const capped = `This stands in for lines 1-${numLines}, which have not been shown, and covers the rest too.`;
  const notices = cut ? capped : printed.replace(own, '').trim();
  return { ...shown, text: whole, cut, notices, read: { ...read, whole: true } };
}

/** For a search's text that Claude Code has yet to size up. */
export const withSearchCap = (result: Result): Result =>
  result.shownChars > searchChars ? { ...result, shownChars: previewChars, cut: true } : result;

export function resultOf(
  tool: string,
  input: Call['input'],
  { text, isError, result }: HostResult,
  readFile: ReadFile,
  id?: string,
): Result {
  const shown: Result = { text, shownChars: text.length, failed: isError === true };
  const record = typeof result === 'object' && result !== null ? result : {};
  const persisted = shown.failed ? undefined : persistedResult(shown, record, readFile, id);
  if (persisted) return tool === 'Bash' ? { ...persisted, exitCode: 0 } : persisted;
  if (tool === 'Bash') return bashResult(shown, record);
  if (tool === 'Read') return readResult(shown, { input }, record, readFile);
  if (shown.failed) return { ...shown, partial: hasLostMiddle(text) };
  const [notices = ''] =
    tool === 'Grep' || tool === 'Glob'
      ? (/\n+[[(](?:Showing results|Results are truncated)[^\n]*$/.exec(text.slice(-300)) ?? [])
      : [];
  return { ...shown, text: text.slice(0, text.length - notices.length), notices: notices.trim() };
}
