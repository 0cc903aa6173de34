// One real pipe for a child's stdout and stderr, which keeps their order. Node offers only a socket for each, on which
// `> /dev/stderr` fails; with a plain file it would wipe the log, and a full disk would become the command's problem.
import { spawn, spawnSync } from 'node:child_process';
import { constants, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { uniqueName } from '../../store/private-files.ts';

export interface Channel {
  /** For the child. Close it once the child has started. */
  writeEnd: number;
  reader: Socket;
  /** Leaves the pipe to a process that outlives this one and copies from it, so that no writer dies of SIGPIPE. */
  handOver: (descriptor: number | 'inherit') => void;
}

/** `take` gets each chunk in a buffer that is then reused. Undefined where named pipes cannot be made. */
export function openChannel(take: (chunk: Buffer) => void): Channel | undefined {
  const path = join(tmpdir(), `skim-${uniqueName()}.fifo`);
  if (process.platform === 'win32' || spawnSync('mkfifo', ['-m', '600', path], { stdio: 'ignore' }).status !== 0)
    return undefined;
  const readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writeEnd = openSync(path, constants.O_WRONLY);
  rmSync(path);
  const buffer = Buffer.allocUnsafe(1 << 16);
  const callback = (length: number) => (take(buffer.subarray(0, length)), true);
  const options = { fd: readEnd, writable: false, onread: { buffer, callback } };
  return {
    writeEnd,
    reader: new Socket(options).resume(),
    handOver: (descriptor) =>
      spawn('cat', { stdio: [readEnd, descriptor, 'ignore'], detached: true })
        .on('error', () => {})
        .unref(),
  };
}
