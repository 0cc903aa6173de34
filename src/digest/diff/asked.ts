// What the command says about which hunks the agent means to read.
import type { FileDiff, Patch } from './patch.ts';

const fewCommits = 2;

export const namesFile = (word: string, { path }: FileDiff): boolean =>
  `/${word}`.endsWith(`/${path}`) || path.endsWith(`/${word}`);

const namesDirectory = (word: string, { path }: FileDiff) => `/${path}`.includes(`/${word.replace(/^\.\/|\/$/g, '')}/`);

/** Whether the patch is a history that nothing narrowed. A path narrows it if every changed file is at or under one. */
export function isBrowsed({ commits, files }: Patch, histories: string | string[] = [], argv?: string[]): boolean {
  if (commits.length <= fewCommits) return false;
  const patterns = [histories].flat();
  if (!argv?.length) return patterns.length > 0;
  if (!patterns.some((pattern) => new RegExp(pattern).test(argv.join(' ')))) return false;
  const words = argv.slice(2);
  return !files.every((file) => words.some((word) => namesFile(word, file) || namesDirectory(word, file)));
}
