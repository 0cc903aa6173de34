// Standard output by its descriptor: the stream takes milliseconds to set up, and buffers without bound.
import { writeSync } from 'node:fs';
import { errorCode } from '../../store/private-files.ts';

function writeAll(descriptor: number, data: string | Uint8Array): boolean {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let at = 0; at < bytes.length;) {
    try {
      at += writeSync(descriptor, bytes, at);
    } catch (error) {
      if (errorCode(error) === 'EPIPE' || errorCode(error) === 'ECONNRESET') return false;
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  return true;
}

/** Returns false if the reader has left, which is no error. */
export const print = (data: string | Uint8Array): boolean => writeAll(1, data);

export const tell = (message: string): void => void writeAll(2, `${message}\n`);
