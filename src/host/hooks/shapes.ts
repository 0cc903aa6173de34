// A hook is given a tool's own record, not the text that the model reads, and must answer in the same shape.
import type { HostResult } from '../../../plugin/hooks/protocol.ts';
import { previewChars } from '../../facts/host-limits.ts';
import { isRecord } from './payload.ts';

type Fields = Record<string, unknown>;

interface Shape {
  /** The text that Claude Code makes of the record; undefined if it is not only text. */
  textOf(record: Fields): string | undefined;
  withText(record: Fields, text: string): Fields;
}

const textIn = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const listIn = ({ filenames }: Fields): string | undefined =>
  Array.isArray(filenames) && filenames.every(textIn) ? filenames.join('\n') : undefined;

export const numbered = (content: string, first = 1): string =>
  content
    .split(/\r?\n/)
    .map((row, index) => `${first + index}\t${row}`)
    .join('\n');

/** Claude Code numbers whatever a Read returns. */
export const withMarginNote = (digest: string): string =>
  `Not the file. The numbers at the left margin count the lines of this digest; the file's own come after them.\n${digest}`;

const shapes: Record<string, Shape> = {
  Bash: {
    textOf({ stdout, stderr, persistedOutputPath, ...more }) {
      const [output, notices] = [textIn(stdout)?.replace(/^\s*\n/, ''), textIn(stderr)?.trim()];
      if (output === undefined || more.isImage || more.interrupted || more.backgroundTaskId) return undefined;
      const heading = `<persisted-output>\nFull output saved to: ${String(persistedOutputPath)}\n\nPreview:`;
      const preview = `${heading}\n${output.slice(0, previewChars)}\n...\n</persisted-output>`;
      return [persistedOutputPath ? preview : output.trimEnd(), notices].filter(Boolean).join('\n');
    },
    // With the path, the digest would be shown as the preview of a longer output.
    withText: ({ persistedOutputPath: _path, persistedOutputSize: _size, ...record }, stdout) => ({
      ...record,
      stdout,
      stderr: '',
    }),
  },
  Read: {
    textOf({ type, file }) {
      const { content, startLine, numLines, totalLines, filePath } = isRecord(file) ? file : ({} as Fields);
      const isWellFormed = [startLine, numLines, totalLines].every(Number.isInteger) && textIn(filePath);
      if (type !== 'text' || typeof content !== 'string' || !isWellFormed) return undefined;
      return numbered(content, Number(startLine));
    },
    withText({ file }, content) {
      const lines = content.split('\n').length;
      const { filePath } = file as Fields;
      return { type: 'text', file: { filePath, content, startLine: 1, numLines: lines, totalLines: lines } };
    },
  },
  Grep: {
    textOf(record) {
      const text = record.mode === 'files_with_matches' ? listIn(record) : textIn(record.content);
      const limit =
        record.appliedLimit && `\n\n[Showing results with pagination = limit: ${Number(record.appliedLimit)}]`;
      return text && `${text}${limit || ''}`;
    },
    withText: (_, content) => ({ mode: 'content', numFiles: 0, filenames: [], content }),
  },
  Glob: {
    textOf: (record) => listIn(record)?.concat(record.truncated ? '\n(Results are truncated.)' : ''),
    withText: (record, text) => ({ ...record, filenames: [text], truncated: false }),
  },
  WebFetch: { textOf: ({ result }) => textIn(result), withText: (record, result) => ({ ...record, result }) },
};

const shapeOf = (tool: string): Shape | undefined => (Object.hasOwn(shapes, tool) ? shapes[tool] : undefined);

/** An MCP tool's record is a text or a list of blocks. */
function textOfBlocks(response: unknown): string | undefined {
  if (!Array.isArray(response)) return textIn(response);
  const texts = response.map((block) => (isRecord(block) && block.type === 'text' ? textIn(block.text) : undefined));
  return texts.includes(undefined) ? undefined : texts.join('\n');
}

/** Undefined if the result is nothing that skim could replace. */
export function hostResultOf(tool: string, response: unknown): HostResult | undefined {
  const own = isRecord(response) ? shapeOf(tool)?.textOf(response) : undefined;
  const text = tool.startsWith('mcp__') ? textOfBlocks(response) : own;
  return text === undefined ? undefined : { text, result: response };
}

export const withText = (tool: string, response: unknown, text: string): unknown =>
  shapeOf(tool)?.withText(response as Fields, text) ?? (Array.isArray(response) ? [{ type: 'text', text }] : text);
