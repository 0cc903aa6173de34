import { basename } from 'node:path';
import type { Language } from './language.ts';
import { languages } from './languages/index.ts';
import { lockfiles } from './languages/lockfiles.ts';

function interpreterOf(content: string): string {
  const words = /^\uFEFF?#!(.*)/.exec(content.slice(0, 200))?.[1]?.trim().split(/\s+/) ?? [];
  return words.map((word) => basename(word)).find((word) => !/^(env$|-|\w+=)/.test(word)) ?? '';
}

export function languageOf(path: string, content: string): Language | undefined {
  const file = basename(path).toLowerCase();
  const extension = /\.([^.]+)$/.exec(file)?.[1] ?? '';
  const interpreter = interpreterOf(content);
  return (
    languages.find(({ tell }) => tell?.extensions.includes(extension) && tell.pattern.test(content.slice(0, 50_000))) ??
    lockfiles.find(({ files }) => files?.test(file)) ??
    languages.find(({ extensions }) => extensions.includes(extension)) ??
    languages.find(({ files }) => files?.test(file)) ??
    languages.find(({ interpreters }) => interpreters?.test(interpreter))
  );
}
