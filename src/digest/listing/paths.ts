import { type ListingReader, readEach } from './listing.ts';

export const longestPath = 512;

/** Tells a path from the start of a log line, a message or a line of code. */
export function looksLikePath(text: string): boolean {
  if (text.length > longestPath || /^\s|\s$|[\t"<>|=;*]|: |:\/\/|\d[ T]\d\d?$/.test(text)) return false;
  const name = text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1);
  return name.includes(' ') ? /\.[a-z]\w*$/i.test(name) : /\p{L}/u.test(name);
}

const isName = (text: string) =>
  text.length <= longestPath && (/^\S+$/.test(text) || /^\.?\/[^:]*$/.test(text) || looksLikePath(text));

/** A path on each line, as find prints them, or under `directory:` headings, as `ls -R` does. */
export const readPaths: ListingReader = (lines) => {
  let directory = '';
  return readEach(lines, (text, index) => {
    if (text.endsWith(':') && !lines[index - 1]?.text) {
      directory = `${text.slice(0, -1).replace(/\/$/, '')}/`;
      return lines[index + 1]?.text ? null : { path: directory };
    }
    return isName(text) || (directory && !text.includes(': ')) ? { path: directory + text } : undefined;
  });
};

/** `path:12` from `grep -c`, `12 path` from `wc -l`, and the rows of `git diff --stat` and `--numstat`. */
export const readCounts: ListingReader = (lines) =>
  readEach(lines, (text) => {
    if (text.length > longestPath) return undefined;
    const { path, count } =
      (
        /^(?<path>\S.*):(?<count>\d+)$/.exec(text) ??
        /^ (?<path>\S(?:.*\S)?) +\| +(?<count>\d+|Bin)\b/.exec(text) ??
        /^ *(?<count>[\d-]+\t[\d-]+(?=\t)|\d+)[ \t](?!files? changed|total$)(?<path>\S.*)/.exec(text)
      )?.groups ?? {};
    if (!path || !(isName(path) || path.includes(' => '))) return undefined;
    return { path, note: `(${count!.includes('\t') ? `+${count!.replace('\t', ' -')}` : count})` };
  });

/** The drawing of `tree`, in box characters or ASCII. */
export const readTree: ListingReader = (lines) => {
  const branch = /^((?:[│| ][ \u00a0]{3})*)(?:[├└]──|[|`]--) (?:(\[[^\]]*\]) {2})?(.*?)( -> .*)?$/;
  const parents: string[] = [];
  let root = '';
  return readEach(lines, (text, index) => {
    const [, indent, about = '', name, link = ''] = branch.exec(text) ?? [];
    if (!name) {
      if (!branch.test(lines[index + 1]?.text ?? '')) return undefined;
      root = `${text.replace(/^\[[^\]]*\] {2}|\/$/g, '')}/`;
      return null;
    }
    const depth = indent!.length / 4;
    const path = (depth === 0 ? root : (parents[depth - 1] ?? root)) + name;
    parents[depth] = path.endsWith('/') ? path : `${path}/`;
    return { path, note: about.replace(/^\[ +/, '[') + (link && `(${link.trim()})`) };
  });
};
