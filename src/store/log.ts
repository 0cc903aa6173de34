// skim's own faults, for `skim doctor`.
import { renameSync, statSync } from 'node:fs';
import { homePath } from './home.ts';
import { appendRecord, parseRecords, readIfPresent } from './private-files.ts';

export interface Logged {
  at: string;
  message: string;
}

const largestBytes = 256_000;
const logPath = () => homePath('errors.jsonl');

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Never throws: the fault may be that nothing can be written. */
export function logFault(message: string): void {
  try {
    appendRecord(logPath(), { at: new Date().toISOString(), message: message.slice(0, 1000) } satisfies Logged);
    if (statSync(logPath()).size > largestBytes) renameSync(logPath(), `${logPath()}.old`);
  } catch {}
}

export const loggedFaults = (): Logged[] =>
  [`${logPath()}.old`, logPath()].flatMap((path) => parseRecords<Logged>(readIfPresent(path)));
