import { closeSync, openSync, readSync, statSync } from 'node:fs';

/** Follows a file that is only appended to. Each call gives what is new since the last; the first starts at `offset`. */
export function tailOf(path: string, offset = 0): () => string {
  return () => {
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    const position = offset;
    offset = size;
    if (size <= position) return '';
    const bytes = Buffer.allocUnsafe(size - position);
    const file = openSync(path, 'r');
    const length = readSync(file, bytes, { position });
    closeSync(file);
    return bytes.toString('utf8', 0, length);
  };
}
