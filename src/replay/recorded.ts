// A recorded call and its result, in the form that the host would hand them to skim today.
import { sep } from 'node:path';
import type { HostResult } from '../../plugin/hooks/protocol.ts';
import type { Call, Result } from '../facts/call.ts';
import { isRanged } from '../facts/subject.ts';
import { resultOf } from '../host/results.ts';

/** Versions that kept no record of a subagent's Read also stopped a Read at this many lines. */
const oldReadLines = 2000;

/** A path recorded on Windows, such that this machine's path functions can take it apart. */
export const localPath = (path: string): string =>
  sep === '/' && /^[A-Za-z]:[\\/]/.test(path) ? `/${path.replaceAll('\\', '/')}` : path;

export function withLocalPaths(input: Call['input']): Call['input'] {
  const local = { ...input };
  for (const name of ['file_path', 'path', 'notebook_path']) {
    if (typeof local[name] === 'string') local[name] = localPath(local[name]);
  }
  return local;
}

/** The record of a Read, made from its numbered lines. */
function readRecord(call: Call, text: string): unknown {
  const rows = [...text.matchAll(/(?:^|\n) *(\d+)[\t→]([^\n]*)/gy)];
  if (rows.length === 0) return undefined;
  const startLine = Number(rows[0]![1]);
  const reachesEnd = rows.length < Number(call.input.limit ?? (isRanged(call) ? Infinity : oldReadLines));
  const totalLines = startLine + rows.length - (reachesEnd ? 1 : 0);
  const content = rows.map((row) => row[2]).join('\n');
  return { file: { filePath: call.input.file_path, content, startLine, numLines: rows.length, totalLines } };
}

export function recordedResult(call: Call, recorded: HostResult): Result {
  const result = recorded.result ?? (call.tool === 'Read' ? readRecord(call, recorded.text) : undefined);
  const { persistedOutputPath, stdout } = Object(result);
  // Of an output that the host saved in a file, the transcript has the beginning.
  const readFile = (path: string) => (path === persistedOutputPath && typeof stdout === 'string' ? stdout : undefined);
  return resultOf(call.tool, call.input, { ...recorded, result }, readFile);
}
