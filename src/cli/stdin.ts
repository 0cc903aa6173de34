import { fstatSync, read } from 'node:fs';
import { errorCode } from '../store/private-files.ts';

export const isTerminal = (): boolean => fstatSync(0).isCharacterDevice() && process.stdin.isTTY;

/**
 * Hands `take` each chunk of standard input, in a buffer that is then reused, until the input ends or `take` returns
 * false. It reads the descriptor, since the stream takes milliseconds to set up.
 */
export function readStdin(take: (chunk: Buffer) => boolean): Promise<void> {
  const buffer = Buffer.allocUnsafe(1 << 20);
  return new Promise((resolve, reject) => {
    const next = () =>
      read(0, buffer, 0, buffer.length, null, (error, length) => {
        try {
          if (errorCode(error) === 'EAGAIN') setTimeout(next, 1);
          else if (error && errorCode(error) !== 'EOF') reject(error);
          else if (length > 0 && take(buffer.subarray(0, length))) next();
          else resolve();
        } catch (fault) {
          reject(fault);
        }
      });
    next();
  });
}
