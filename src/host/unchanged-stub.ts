// Some versions answer a repeated Read with "file unchanged", which points the agent back at a map.
import type { HostResult } from '../../plugin/hooks/protocol.ts';
import type { Call } from '../facts/call.ts';
import { subjectOf } from '../facts/subject.ts';
import type { World } from '../pipeline/world.ts';

/** About what Read itself shows of a file. */
const largestChars = 60_000;

export const isUnchangedStub = ({ result }: HostResult): boolean => Object(result).type === 'file_unchanged';

/** The file of a Read, if the agent has lines of it still to see. */
function mappedFile(call: Call, world: World): string | undefined {
  const { file, realFile } = subjectOf(call, world.readFile);
  return call.tool === 'Read' && world.memory.of(call.agentId).files.get(realFile())?.hidden ? file() : undefined;
}

/** The file itself, if the result is such a stub. */
export function suppliedFor(call: Call, result: HostResult, world: World): HostResult | undefined {
  const path = isUnchangedStub(result) ? mappedFile(call, world) : undefined;
  const content = path && world.readFile(path);
  return content ? readOf(path, content) : undefined;
}

/** The result that Read would have given. */
export function readOf(filePath: string, content: string): HostResult {
  const all = content.split(/\r?\n/);
  let room = largestChars;
  const rows = all.filter((row, index) => (room -= row.length + 6) >= 0 || index === 0);
  const rest = rows.length < all.length ? [`[skim: lines 1-${rows.length} of ${all.length}; Read on with offset]`] : [];
  return {
    text: [...rows.map((row, index) => `${index + 1}\t${row}`), ...rest].join('\n'),
    result: {
      file: { filePath, content: rows.join('\n'), startLine: 1, numLines: rows.length, totalLines: all.length },
    },
  };
}
