// From the text of a result, as it stands in the conversation, to what the `aged` phase decides on.
import { basename } from 'node:path';
import type { PastResult } from '../../plugin/hooks/protocol.ts';
import type { Old } from '../facts/aged.ts';
import type { Result } from '../facts/call.ts';
import { subjectOf } from '../facts/subject.ts';
import { mapClosingLine } from '../pipeline/frame.ts';
import type { AgentMemory } from '../store/memory.ts';

/** Any output can end like a digest, so the line counts only if skim saved the file that it names. */
function closingLineOf(tool: string, text: string, memory: AgentMemory): string | undefined {
  const start = text.lastIndexOf('\n[skim: ') + 1;
  const [line = '', path = ''] = (start > 0 && /^\[skim: (?:.*? in (.+)|.*)\]$/m.exec(text.slice(start))) || [];
  return (tool === 'Read' && line === mapClosingLine) || memory.originals.has(basename(path)) ? line : undefined;
}

/** The lines of the file that a Read's text shows. A map stands for all of them. */
function readOf(text: string, isMap: boolean): Result['read'] {
  if (isMap) return { range: [1, Number.MAX_SAFE_INTEGER], totalLines: 0, whole: false };
  const numbers = text.match(/^ *\d+(?=[\t→]|$)/gm)?.map(Number);
  return numbers && { range: [numbers[0]!, numbers.at(-1)!], totalLines: 0, whole: false };
}

export function oldOf(past: PastResult, cwd: string, memory: AgentMemory): Old {
  const { id, tool, input, text, isError: failed, isOpaque, turn, attached } = past;
  const exitCode = tool === 'Bash' ? Number(failed ? /^Exit code (\d+)\b/.exec(text)?.[1] : 0) : NaN;
  const closingLine = closingLineOf(tool, text, memory);
  const result: Result = {
    text,
    shownChars: text.length,
    failed,
    exitCode: Number.isNaN(exitCode) ? undefined : exitCode,
    isOpaque,
    closingLine,
    read: tool === 'Read' && !failed ? readOf(text, closingLine === mapClosingLine) : undefined,
  };
  return { subject: subjectOf({ phase: 'aged', id, tool, input, cwd, result }, () => undefined), turn, attached };
}
