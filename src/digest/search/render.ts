import { plural } from '../../facts/text.ts';
import { shapeOf } from '../general/shape.ts';
import { byDirectory } from '../listing/directories.ts';
import { clip, firstRows, groupBy, sizeOf } from '../listing/text.ts';
import { directoryOf, type FileHits, type Match } from './files.ts';

export interface Layout {
  /** Matching text is quoted while the digest stays within this. */
  chars: number;
  /** Paths and line numbers are given up to this. */
  maxChars: number;
  width: number;
  words: string[];
}

/** How the matches whose text is cut are located. */
interface Detail {
  symbols: boolean;
  /** The most line numbers for one file. */
  numbers: number;
  /** Whether a directory is said once for its files. Whole paths are easier to use, so they come first. */
  nests: boolean;
}

function quote({ text }: Match, { width, words }: Layout): string {
  const trimmed = text.trim();
  if (trimmed.length <= width) return trimmed;
  const lower = trimmed.toLowerCase();
  const found = words.map((word) => lower.indexOf(word)).find((index) => index >= 0) ?? 0;
  return clip(trimmed, width, found < width * 0.75 ? 0 : found - Math.floor(width / 3));
}

/** `4,9 in load; 31 in save` */
function places(matches: Match[], symbols: boolean): string {
  return [...groupBy(matches, (match) => symbols && match.within)]
    .map(([within, own]) => [...new Set(own.map((match) => match.line))].join(',') + (within ? ` in ${within}` : ''))
    .join('; ');
}

function cutMark(rest: Match[], { symbols, numbers }: Detail): string {
  if (rest[0]!.line === undefined || numbers === 0) return `[… ${plural(rest.length, 'match', 'matches')}]`;
  const unplaced = rest.length > numbers ? ` and ${rest.length - numbers} more` : '';
  return `[… ${rest.length} at ${places(rest.slice(0, numbers), symbols)}${unplaced}]`;
}

/** One row for the matches of a file that have the same text. */
function quotedRow(same: Match[], layout: Layout, { symbols }: Detail): string {
  const text = quote(same[0]!, layout);
  if (same[0]!.line !== undefined) return ` ${places(same, symbols || same.length === 1)}: ${text}`;
  return same.length > 1 ? ` ${text} (×${same.length})` : ` ${text}`;
}

const heading = ({ path, matches }: FileHits) => (path && matches.length > 1 ? `${path} (${matches.length})` : path);

const isImport = (text: string) => /^(import|from|use|using|#include) /.test(text);

/** Definitions, then each file's first text, then each file's second. Imports and text like one already seen are last. */
function byImportance(texts: Match[][][]): Match[][] {
  const seen = new Set<string>();
  const ranked = texts.flatMap((own) => {
    let turn = 0;
    return own.map((same) => {
      const { text, defines } = same[0]!;
      const shape = shapeOf(text).trim();
      const isNew = !seen.has(shape) && !isImport(text);
      seen.add(shape);
      return { same, rank: defines ? -1 / ++turn : isNew ? turn++ : Number.MAX_SAFE_INTEGER };
    });
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ same }) => same);
}

const located = (file: FileHits, detail: Detail) => `${file.path} ${cutMark(file.matches, detail)}`.trimStart();

/** The rows of each file. With `nests`, neighbours stand under their directory, which their rows then leave out. */
function arranged(files: FileHits[], nests: boolean, rowsOf: (file: FileHits, index: number) => string[]): string[] {
  const directories = files.map((file) => (nests ? directoryOf(file) : ''));
  return files.flatMap((file, index) => {
    const directory = directories[index]!;
    const [follows, leads] = [directories[index - 1] === directory, directories[index + 1] === directory];
    const rows = rowsOf(file, index);
    if (!directory || !(follows || leads)) return rows;
    const nested = rows.map((row, at) => ` ${at === 0 ? row.slice(directory.length) : row}`);
    return follows ? nested : [directory, ...nested];
  });
}

function withText(files: FileHits[], layout: Layout, detail: Detail, spare: number): string[] {
  const texts = files.map((file) => [...groupBy(file.matches, (match) => match.text.trim()).values()]);
  const rows = new Map<Match[], string>();
  const opened = new Set<string>();
  for (const same of byImportance(texts)) {
    if (spare < 20) break;
    const row = quotedRow(same, layout, detail);
    const { path, line } = same[0]!;
    const freed = line && detail.numbers === Infinity ? places(same, false).length : 0;
    const cost = row.length + 2 - freed + (opened.has(path) ? 0 : 10);
    if (cost > spare) continue;
    spare -= cost;
    opened.add(path);
    rows.set(same, row);
  }
  return arranged(files, detail.nests, (file, index) => {
    if (!opened.has(file.path)) return [located(file, detail)];
    const own = texts[index]!;
    const rest = own.filter((same) => !rows.has(same)).flat();
    rest.sort((a, b) => a.at - b.at);
    const quoted = own.flatMap((same) => rows.get(same) ?? []);
    return [heading(file), ...quoted, rest.length > 0 ? ` ${cutMark(rest, detail)}` : ''].filter(Boolean);
  });
}

/** For more files than have room for a row each: the definitions, then counts by directory. */
function counts(files: FileHits[], layout: Layout): string[] {
  const matches = files.flatMap((file) => file.matches);
  const rows = matches
    .filter((match) => match.defines)
    .map((match) => [match.path, match.line, quote(match, layout)].filter(Boolean).join(':'));
  const shown = firstRows(rows, layout.maxChars / 4);
  const mark = `[… ${matches.length - shown.length} matches; a file with several has ×N]`;
  const entries = files.map(({ path, matches: { length } }) => ({ path, note: length > 1 ? `×${length}` : '' }));
  return [...shown, mark, ...byDirectory(entries, layout.maxChars - sizeOf([...shown, mark]))];
}

/** Every file with its line numbers, then as much of the matching text as there is room for. */
export function renderMatches(files: FileHits[], layout: Layout): string[] {
  if (files.length * 10 > layout.maxChars) return counts(files, layout);
  const sizeWith = (detail: Detail) => sizeOf(arranged(files, detail.nests, (file) => [located(file, detail)]));
  const every = (symbols: boolean, nests: boolean) => ({ symbols, nests, numbers: Infinity });
  const roomy = [every(true, false), every(true, true), every(false, false)];
  const plainer = [Infinity, 200, 50, 20, 8, 3, 1].map((numbers) => ({ symbols: false, nests: true, numbers }));
  const detail =
    roomy.find((one) => sizeWith(one) <= layout.chars * (one.symbols && !one.nests ? 0.7 : 0.9)) ??
    plainer.find((one) => sizeWith(one) <= layout.maxChars);
  if (!detail) return counts(files, layout);
  const size = sizeWith(detail);
  // However many files there are, some text shows what the matches are like.
  const spare = Math.min(Math.max(layout.chars - size, layout.chars / 3), layout.maxChars - size);
  return withText(files, layout, detail, spare);
}

/** Every line as it was printed, with each path said once. */
export function renderWhole(files: FileHits[]): string[] {
  return files.flatMap((file) => [
    ...(file.path ? [heading(file)] : []),
    ...file.hits.map(({ line, matches, text }) => `${line ?? ''}${matches ? ':' : '-'}${text}`),
  ]);
}
