// Whether a result may hold a credential file's content. No policy can overrule this, and doubt counts as yes.
import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { withoutColours } from '../digest/general/terminal.ts';
import { inputText } from '../facts/call.ts';
import { isCredentialPath } from '../facts/credentials.ts';
import { expandHome } from '../facts/paths.ts';
import type { Subject } from '../facts/subject.ts';

const privateKey = /-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY|PuTTY-User-Key-File-\d|AGE-SECRET-KEY-1/;
/** A line of a .env file, for when nothing says where the text is from. */
const secretVariable = /^(?:export )?\w{0,60}(?:SECRET|TOKEN|PASSWORD|API_KEY|ACCESS_KEY)\w{0,60}=["']?[^\s$"'*]{8}/m;

/** Where output names the file that it comes from: a search's hit or heading, a diff's header, and `head`'s. */
const sourceName = /^(?:diff --git \S{1,300} |(?:\+\+\+|---|==>) )?([^\s:]{1,300})(?::|\t|\r?$| <==)/gm;

/** Commands that read files which they do not name. */
const sweeps = /\b(?:xargs|rg|ag|ack|git +grep)\b|\s-exec|grep\b[^|;&]{0,500}\s(?:-\w{0,9}[rR]|--recursive)/;
const searchRemark = /^(?:--$|\s*$|(?:grep|rg): |Binary file |Found \d+ )/;

function lookUp(path: string): { isFolder: boolean; isCredential: boolean } | undefined {
  try {
    const isFolder = statSync(path).isDirectory();
    const names = [path, realpathSync(path)].map((name) => (isFolder ? `${name}/` : name));
    return { isFolder, isCredential: names.some(isCredentialPath) };
  } catch {
    return undefined;
  }
}

/** Whether each line starts with the path of a file that is no credential file, as a search's lines do. */
function isAllFromSafeFiles(text: string, cwd: string): boolean {
  const safe = new Set<string>();
  const isSafe = (name: string) => {
    if (safe.has(name)) return true;
    const found = lookUp(resolve(cwd, name));
    return found && !found.isFolder && !found.isCredential && safe.add(name);
  };
  const namesIn = (line: string) =>
    [...line.slice(0, 300).matchAll(/:|-\d+-/g)].map(({ index }) => line.slice(0, index));
  return text.split('\n').every((line) => searchRemark.test(line) || namesIn(line).some(isSafe));
}

export function mayHoldCredentials({ call, command, paths }: Subject, text: string): boolean {
  if (privateKey.test(text) || secretVariable.test(text)) return true;
  const cwd = command()?.cwd ?? call.cwd;
  const line = inputText(call, 'command') ?? '';
  const words = line.split(/[\s"'`<>|&;:=(),]+/).filter(Boolean);
  const named = [...paths(), ...new Set(words.map((word) => resolve(cwd, expandHome(word))))];
  if (named.some((path) => isCredentialPath(path) || lookUp(path)?.isCredential)) return true;
  if (call.tool === 'Read') return false;

  const plain = withoutColours(text);
  for (const [, name] of plain.matchAll(sourceName)) if (isCredentialPath(name!)) return true;
  const isOpenEnded = (path: string) => lookUp(path)?.isFolder ?? /[*?[{$`]/.test(path);
  const readsUnnamed = sweeps.test(line) || paths().some(isOpenEnded) || (call.tool === 'Grep' && paths().length === 0);
  return readsUnnamed && !isAllFromSafeFiles(plain, cwd);
}
