// Finding transcripts, and reading one without holding it whole.
import { createReadStream, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { largestTextBytes } from '../store/read-text.ts';

export interface Transcript {
  path: string;
  bytes: number;
}

function pathsUnder(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    if (entry.isDirectory()) return entry.name === 'tool-results' ? [] : pathsUnder(path);
    return /\.jsonl$/i.test(entry.name) && statSync(path, { throwIfNoEntry: false })?.isFile() ? path : [];
  });
}

/** The files given, and each .jsonl file under the folders given, once. */
export function transcriptsAt(paths: string[]): Transcript[] {
  const found = paths.flatMap((path) => (statSync(path).isDirectory() ? pathsUnder(path).sort() : path));
  const real = new Set(found.map((path) => (statSync(path).isFile() ? realpathSync(path) : path)));
  return [...real].map((path) => ({ path, bytes: statSync(path).size }));
}

/** A file's lines. One over the size limit comes as undefined. */
export async function* linesOf(path: string, onBytes: (count: number) => void): AsyncGenerator<string | undefined> {
  let pieces: Buffer[] = [];
  let length = 0;
  const add = (piece: Buffer) => (length += piece.length) <= largestTextBytes && pieces.push(piece);
  const take = () => {
    const line =
      length > largestTextBytes ? undefined : (pieces.length === 1 ? pieces[0]! : Buffer.concat(pieces)).toString();
    [pieces, length] = [[], 0];
    return line;
  };
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 18 }) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, (start = end + 1))) {
      add(chunk.subarray(start, end));
      yield take();
    }
    add(chunk.subarray(start));
    onBytes(chunk.length);
  }
  yield take();
}
