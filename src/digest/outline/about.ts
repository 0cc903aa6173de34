import { clip } from './source.ts';

const comment = /^(?:\/\*[^]*?\*\/|\(\*[^]*?\*\)|\{-[^#][^]*?-\}|"""[^]*?"""|(?:(?:\/\/|#(?![!\w[])|--|;;|%).*\n)+)/gm;
const marks = /^[\s/*#;%!|"({=-]+|[\s/*#")}=-]*(?:\*[/)]|-\}|"""|[*#=-]{2})$/g;
const boilerplate =
  /copyright|licen[sc]e|\(c\)|©|warrant|-\*-|eslint|@ts-|@flow|:build|frozen_string|pylint|noqa|vim:/i;

/** The first sentence of the comment that opens a file, unless that is a licence or a note for some tool. */
export function aboutOf(opening: string[]): string | undefined {
  const text = `${opening
    .slice(0, 80)
    .map((row) => row.slice(0, 200))
    .join('\n')}\n`;
  for (const [block] of text.matchAll(comment)) {
    if (boilerplate.test(block)) continue;
    const words = block.split('\n').map((row) => row.trimEnd().replace(marks, ''));
    const paragraph = words.join('\n').trim().split('\n\n')[0]!.replaceAll('\n', ' ');
    if (/\w \w\w/.test(paragraph)) return clip(paragraph.split(/(?<=[a-z]{2}\.) /)[0]!, 160);
  }
  return undefined;
}
