import { groupBy } from '../listing/text.ts';
import type { Hit } from './hits.ts';

export interface Match extends Hit {
  /** Whether the line defines what was searched for. */
  defines: boolean;
  /** The symbol that the line stands in. */
  within?: string;
}

export interface FileHits {
  path: string;
  /** Matches and context, as printed. */
  hits: Hit[];
  matches: Match[];
}

const modifiers = String.raw`(?:(?:export|default|declare|public|private|protected|internal|static|final|abstract|async|unsafe|data|pub(?:\(\w+\))?) )*`;
const keywords =
  'function\\*?|func|fun|fn|defp?|defmodule|class|struct|enum|interface|trait|type|module|record|#define';
const definition = new RegExp(
  String.raw`^(?:\s*${modifiers}(?:${keywords}) (?:\([^)]*\) |self\.)?|${modifiers}(?:const|let|var|val) )([\w$]+)`,
);

export const isSought = (name: string, words: string[]): boolean =>
  words.length === 0 || words.some((word) => name.toLowerCase().includes(word));

function defines(text: string, words: string[]): boolean {
  const name = definition.exec(text.slice(0, 200))?.[1];
  return name !== undefined && isSought(name, words);
}

export function filesOf(hits: Hit[], words: string[]): FileHits[] {
  return [...groupBy(hits, (hit) => hit.path)].map(([path, own]) => ({
    path,
    hits: own,
    matches: own.filter((hit) => hit.matches).map((hit) => ({ ...hit, defines: defines(hit.text, words) })),
  }));
}

/** With its closing separator. */
export const directoryOf = ({ path }: FileHits): string =>
  path.slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

/** Files that hold a definition, then the others; each lot with a directory's files side by side. */
export function inOrder(files: FileHits[]): FileHits[] {
  const lots = groupBy(files, (file) => file.matches.some((match) => match.defines));
  return [true, false].flatMap((defining) => [...groupBy(lots.get(defining) ?? [], directoryOf).values()].flat());
}
