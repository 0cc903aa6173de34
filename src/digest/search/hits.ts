// Reads the output of grep, ripgrep, git grep, ag, ack and the Grep tool.
import { type Line, toLines } from '../lines.ts';
import { longestPath, looksLikePath } from '../listing/paths.ts';
import { plainLines } from '../listing/text.ts';

export interface Hit {
  /** As printed; empty when one file was searched and the tool left its name out. */
  path: string;
  /** Absent if the search printed no line numbers. */
  line?: number;
  text: string;
  /** False for a line of context. */
  matches: boolean;
  /** Its line in the output. */
  at: number;
}

export interface Search {
  hits: Hit[];
  /** Lines that are no part of the results, such as errors. */
  others: Line[];
}

/** Reads one line of one form of output: a hit, a line that only lays hits out, or something else. */
type Reader = (text: string, index: number) => Omit<Hit, 'at'> | 'layout' | undefined;

/** The known path that `prefix` is. The Grep tool prints context under an absolute path and matches under a relative one. */
function knownAs(prefix: string, paths: Set<string | undefined>): string | undefined {
  if (paths.has(prefix)) return prefix;
  if (!/^(\/|[A-Za-z]:\\)/.test(prefix)) return undefined;
  for (const { index } of prefix.matchAll(/[/\\]/g)) {
    if (paths.has(prefix.slice(index + 1))) return prefix.slice(index + 1);
  }
  return undefined;
}

/** Lines that start with their path. A path may hold dashes, so only a path that has a match can have context. */
function prefixed(texts: string[], matchMark: RegExp, contextMark: RegExp): Reader {
  const hitAt = (text: string, path: string, mark: RegExpExecArray, matches: boolean) => ({
    path,
    line: mark[1] ? Number(mark[1]) : undefined,
    text: text.slice(mark.index + mark[0].length),
    matches,
  });
  const paths = new Set<string | undefined>();
  const found = texts.map((text) => {
    const mark = matchMark.exec(text.slice(0, longestPath));
    const path = text.slice(0, mark?.index ?? 0);
    if (!paths.has(path) && !looksLikePath(path)) return undefined;
    paths.add(path);
    return hitAt(text, path, mark!, true);
  });
  return (text, index) => {
    const match = found[index];
    const head = match?.path ?? text.slice(0, longestPath);
    if (!head.includes('-') && !head.includes('=')) return match;
    for (const { index: end } of head.matchAll(/[-=]/g)) {
      contextMark.lastIndex = end;
      const mark = contextMark.exec(text);
      const path = mark && knownAs(text.slice(0, end), paths);
      // `a.txt-1-b:2:c` is context in a.txt, unless the output goes on with that longer name.
      const repeated = match && [found[index - 1]?.path, found[index + 1]?.path].includes(match.path);
      if (path && !repeated) return hitAt(text, path, mark, false);
    }
    return match;
  };
}

/** Lines that start with their number: under a heading that names the file, or from a single file. */
function numbered(texts: string[]): Reader {
  const row = /^([1-9]\d{0,8})([:-])/;
  let path = '';
  let last = 0;
  return (text, index) => {
    const mark = row.exec(text);
    if (mark && Number(mark[1]) > last) {
      last = Number(mark[1]);
      return { path, line: last, text: text.slice(mark[0].length), matches: mark[2] === ':' };
    }
    if (!row.test(texts[index + 1] ?? '') || !looksLikePath(text) || text.includes(':', 2)) return undefined;
    [path, last] = [text, 0];
    return 'layout';
  };
}

function read(lines: Line[], reader: Reader): Search {
  const search: Search = { hits: [], others: [] };
  for (const [index, line] of lines.entries()) {
    if (!line.cut && (line.text === '--' || line.text === '')) continue;
    const hit = line.cut ? undefined : reader(line.text, index);
    if (!hit) search.others.push(line);
    else if (hit !== 'layout') search.hits.push({ ...hit, at: line.at });
  }
  return search;
}

/** The results of a search, or undefined if most of the lines are something else. */
export function parseSearch(given: Line[], mayBeNumbered = true): Search | undefined {
  const lines = plainLines(given);
  const texts = lines.map((line) => line.text);
  const withNumbers = [() => prefixed(texts, /:([1-9]\d{0,8}):/, /[-=](\d{1,9})[-=]/y), () => numbered(texts)];
  // Without a number to go by, a path must show a directory or an extension.
  const withoutNumbers = () => prefixed(texts, /(?<=[/\\][^/\\:]{1,255}|\.[A-Za-z]\w{0,12}):/, /-/y);
  for (const reader of [...(mayBeNumbered ? withNumbers : []), withoutNumbers]) {
    const search = read(lines, reader());
    if (search.hits.length > search.others.length && search.hits.some((hit) => hit.matches)) return search;
  }
  return undefined;
}

/** The matching lines that a search's output gives by number. `path` is empty if the output names no file. */
export function parseHits(output: string): { path: string; line: number }[] {
  const hits = parseSearch(toLines(output))?.hits ?? [];
  return hits.flatMap(({ path, line, matches }) => (matches && line ? [{ path, line }] : []));
}
