import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Writes `{ 'a/b.txt': text }` under a folder. */
export function writeTree(dir, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  return dir;
}

/** A new folder holding `files`. */
export const scratch = (files = {}) => writeTree(realpathSync(mkdtempSync(join(tmpdir(), 'skim-'))), files);
