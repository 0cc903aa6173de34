import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { errorCode } from '../store/private-files.ts';

export default async function cat(file: string): Promise<number> {
  await pipeline(createReadStream(file), process.stdout, { end: false }).catch((cause: Error) => {
    if (errorCode(cause) !== 'EPIPE')
      throw new Error(`cannot read ${file}: ${cause.message.replace(/^\w+: |,.*/g, '')}`, { cause });
  });
  return 0;
}
