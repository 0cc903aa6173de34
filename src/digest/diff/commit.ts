// Reads the commit headers of git log, git show and git format-patch.

export interface Commit {
  hash: string;
  /** Its line in the output. */
  at: number;
  subject: string;
  /** Such as `(HEAD -> main)`. */
  refs?: string;
  author?: string;
  date?: string;
  /** The parents of a merge. */
  merge?: string;
  /** The message after the subject, without its indent or its blank lines. */
  body: string[];
  /** How many lines the header and the message take. */
  length: number;
}

const opening = /^(?:commit ([0-9a-f]{7,64})(?:\s+(.*))?|From ([0-9a-f]{40,64}) Mon Sep 17 00:00:00 2001)$/;
const field = /^(?:([A-Z][\w ]{1,16}): +(.*)|(?:tree|parent|author|committer|gpgsig|gpg:| \S).*)$/;

/** `Mon Jun 8 04:30:00 2026 +0000` without the weekday and the zone. */
const briefDate = (date: string) => date.replace(/^[A-Z][a-z]{2},? (?=\w)| [+-]\d{4}$/g, '');

function readFields(commit: Commit, texts: string[], from: number): number {
  let index = from;
  for (let found; (found = field.exec(texts[index] ?? '')); index++) {
    const [text, name, value = ''] = found;
    if (name === 'Author' || name === 'From') commit.author = value.split(' <')[0]!;
    else if (name === 'Date' || name === 'AuthorDate') commit.date = briefDate(value);
    else if (name === 'Merge') commit.merge = value;
    else if (name === 'Subject') commit.subject = value;
    else if (commit.subject && text.startsWith(' ')) commit.subject += text;
  }
  return index;
}

/** The commit whose header starts at `texts[start]`, if one does. `texts` have no colour codes. */
export function commitAt(texts: string[], start: number, at: number): Commit | undefined {
  const [, logged, refs, mailed] = opening.exec(texts[start]!) ?? [];
  const hash = logged ?? mailed;
  if (!hash) return undefined;
  const commit: Commit = { hash, at, refs, subject: '', body: [], length: 0 };
  let index = readFields(commit, texts, start + 1);
  const inMessage = (text: string) =>
    mailed ? !/^(---$|diff --git |From )/.test(text) : /^( {4}|$|Notes\b.*:$)/.test(text);
  for (; index < texts.length && inMessage(texts[index]!); index++) {
    const text = texts[index]!.replace(/^ {4}/, '');
    if (!commit.subject) commit.subject = text.trim();
    else if (text.trim()) commit.body.push(text);
  }
  return { ...commit, length: index - start };
}

/** A commit as `--oneline` prints it. */
export function onelineAt(text: string, at: number): Commit | undefined {
  const [, hash, subject] = /^([0-9a-f]{7,64})[ \t](.*)/.exec(text) ?? [];
  return hash ? { hash, at, subject: subject!, body: [], length: 1 } : undefined;
}

/** Gives hashes as short as git's own, and longer where two of these commits would share one. */
export function abbreviator(commits: Commit[]): (hash: string) => string {
  const hashes = [...new Set(commits.map(({ hash }) => hash))];
  let length = 7;
  while (new Set(hashes.map((hash) => hash.slice(0, length))).size < hashes.length) length++;
  return (hash) => (hash.length < 40 ? hash : hash.slice(0, length));
}
