// Reads unified diffs, as git and diff print them, with the commits that they belong to.
import type { Line } from '../lines.ts';
import { plain } from '../listing/text.ts';
import { type Commit, commitAt, onelineAt } from './commit.ts';

export interface FileDiff {
  path: string;
  /** Such as `new`, or `from old.js`. */
  change?: string;
  added: number;
  removed: number;
  /** Set if a hunk is not what its header says, as with --word-diff or after a cut. The counts then mean nothing. */
  isIrregular?: boolean;
  /** Indexes of its first line, of its first hunk, and of the line after its last. */
  start: number;
  hunks: number;
  end: number;
  commit?: Commit;
}

export interface Patch {
  commits: Commit[];
  files: FileDiff[];
  /** Lines that belong to no commit and no file, such as warnings. */
  others: Line[];
}

const header =
  /^(?:index|(?:old|new|deleted)(?: file)? mode|mode|(?:dis)?similarity index|(?:rename|copy) (?:from|to)|---|\+\+\+|Binary files) /;
const hunkHeader = /^(@{2,}) -\d+(?:,(\d+))? (?:-[\d,]+ )*\+\d+(?:,(\d+))? @@/;
/** What `--stat` and format-patch put between a message and its diff. */
const statLine =
  /^ \S.* \| +(?:\d+ ?[+-]*|Bin\b.*|Unmerged)$|^ \d+ files? changed|^ (?:create|delete|rename|mode) |^---$/;

const nameIn = (text: string) => text.replace(/\t.*/, '').replace(/^"(.*)"$/, '$1');

/** `a/x y b/x y` names one file twice, with or without prefixes. For a rename, later lines tell. */
function pathInOpening(text: string): string {
  const names = text.replace(/^diff --(?:git|cc|combined) /, '');
  if (!text.startsWith('diff --git ')) return nameIn(names);
  const [before, after] = [names.slice(0, names.length >> 1), names.slice((names.length >> 1) + 1)];
  return before === after ? nameIn(after) : nameIn(after).replace(/^\w\//, '');
}

function readHeader(file: FileDiff, texts: string[]): void {
  const isGit = /^diff --(git|cc|combined) /.test(texts[file.start]!);
  if (isGit) file.path = pathInOpening(texts[file.start]!);
  const names: string[] = [];
  let index = file.start + +texts[file.start]!.startsWith('diff ');
  for (; names.length < 2 && header.test(texts[index] ?? ''); index++) {
    const text = texts[index]!;
    const [, side, name] = /^(?:rename|copy) (from|to) (.*)/.exec(text) ?? [];
    if (side === 'to') file.path = nameIn(name!);
    else if (side) file.change = `from ${nameIn(name!)}`;
    else if (/^(---|\+\+\+) /.test(text)) names.push(nameIn(text.slice(4)));
    else file.change ??= /^(?:(new|deleted) file|new (mode \d+)|(Binary))/.exec(text)?.slice(1).join('');
  }
  const named = names.findLast((name) => name !== '/dev/null');
  // Two different files compared by git have no rename lines.
  if (named && !named.endsWith(file.path || '\n')) file.path = isGit ? named.replace(/^\w\//, '') : named;
  file.hunks = file.end = index;
}

/** Goes by the hunk's own counts, since a removed line can look like a header. Returns whether they held. */
function readHunk(file: FileDiff, texts: string[], [, marks, old = '1', fresh = '1']: RegExpExecArray): boolean {
  const changes = file.added + file.removed;
  const columns = marks!.length - 1;
  let [oldLeft, freshLeft] = [Number(old), Number(fresh)];
  for (file.end++; file.end < texts.length; file.end++) {
    const signs = texts[file.end]!.slice(0, columns);
    if (signs.startsWith('\\')) continue;
    const isRemoved = signs.includes('-');
    if ((oldLeft <= 0 && freshLeft <= 0 && (columns === 1 || !isRemoved)) || /[^ +-]/.test(signs)) break;
    if (isRemoved) file.removed++;
    else if (signs.includes('+')) file.added++;
    if (!isRemoved) freshLeft--;
    if (isRemoved ? signs[0] === '-' : signs[0] !== '+') oldLeft--;
  }
  return freshLeft <= 0 && (oldLeft <= 0 || columns > 1) && file.added + file.removed > changes;
}

function fileAt(texts: string[], start: number): FileDiff | undefined {
  const text = texts[start]!;
  const names = (index: number) => texts[index]?.startsWith('--- ') && texts[index + 1]?.startsWith('+++ ');
  const opens = text.startsWith('diff ') ? /^diff --(git|cc|combined) /.test(text) || names(start + 1) : names(start);
  if (!opens) return undefined;
  const file: FileDiff = { path: '', added: 0, removed: 0, start, hunks: start, end: start };
  readHeader(file, texts);
  for (let found; (found = hunkHeader.exec(texts[file.end] ?? ''));) {
    if (readHunk(file, texts, found)) continue;
    file.isIrregular = true;
    while (file.end < texts.length && !/^(?:diff -|--- |commit [0-9a-f]{7})/.test(texts[file.end]!)) file.end++;
  }
  if (texts[file.end] === 'GIT binary patch') {
    file.change ??= 'Binary';
    for (file.end++; file.end < texts.length && /^(?:(?:literal|delta) \d+|[A-Za-z]\S+|)$/.test(texts[file.end]!);)
      file.end++;
  }
  return file;
}

export function parsePatch(lines: Line[]): Patch {
  const texts = lines.map((line, index) =>
    line.cut ? '…' : plain(index ? line.text : line.text.replace(/^\ufeff/, '')),
  );
  const patch: Patch = { commits: [], files: [], others: [] };
  for (let index = 0; index < lines.length;) {
    const [line, text] = [lines[index]!, texts[index]!];
    const file = fileAt(texts, index);
    const commit = file ? undefined : (commitAt(texts, index, line.at) ?? onelineAt(text, line.at));
    if (file) patch.files.push({ ...file, commit: patch.commits.at(-1) });
    else if (commit) patch.commits.push(commit);
    else if (!statLine.test(text)) patch.others.push(line.cut ? line : { ...line, text });
    index = file ? file.end : index + (commit?.length ?? 1);
  }
  return patch;
}
