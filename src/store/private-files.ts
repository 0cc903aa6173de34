// Every write goes through here, so that all that skim stores is private and no reader sees half a write.
import {
  appendFileSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

const mode = 0o600;

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

function inFolder<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    return write();
  }
}

export const uniqueName = (): string => Math.random().toString(36).slice(2, 10);

/** Replaces the file whole, or not at all. */
export function writePrivate(path: string, data: string | Uint8Array): void {
  const draft = `${path}.${uniqueName()}.tmp`;
  try {
    inFolder(path, () => writeFileSync(draft, data, { mode, flag: 'wx' }));
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Creates a file to stream into, and returns its descriptor. */
export const createPrivate = (path: string): number => inFolder(path, () => openSync(path, 'wx', mode));

/** One append, so writers don't interleave. The leading newline fences off a record that a kill has torn. */
export function appendRecord(path: string, record: object): void {
  inFolder(path, () => appendFileSync(path, `\n${JSON.stringify(record)}`, { mode }));
}

export function readIfPresent(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** The value of a JSON text, or undefined if it is torn. */
export function parseIfWhole<T>(text: string | undefined): T | undefined {
  try {
    return text ? (JSON.parse(text) as T) : undefined;
  } catch {
    return undefined;
  }
}

/** The whole records in text that `appendRecord` wrote. */
export const parseRecords = <T>(text: string | undefined): T[] =>
  (text ?? '').split('\n').flatMap((line) => {
    const record = parseIfWhole<T>(line);
    return typeof record === 'object' && record !== null ? [record] : [];
  });

/** An id from outside, as the name of a file. */
export const safeName = (id: string): string => id.replace(/[^\w-]/g, '_').slice(0, 100);

/** The names in a folder, in order; none if there is no such folder. */
export function namesIn(dir: string): string[] {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(dir).sort();
}
