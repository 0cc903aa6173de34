import { join } from 'node:path';
import { homePath } from './home.ts';
import { uniqueName, writePrivate } from './private-files.ts';

/** A new path for an original: in `dir`, or else in skim's own folder. */
export const originalPath = (dir = homePath('runs')): string => join(dir, `skim-${uniqueName()}.txt`);

export interface Original {
  path: string;
  save: () => void;
}

/** The path comes first because a digest names it, and only a digest that is used needs its original saved. */
export function originalOf(content: string | Uint8Array, dir?: string): Original {
  const path = originalPath(dir);
  return { path, save: () => writePrivate(path, content) };
}
