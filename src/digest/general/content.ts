import type { Line } from '../lines.ts';
import { isLocated, isLogged, type Role } from './roles.ts';

const diffHeading = /^(?:diff --|index \w+\.\.|--- \S|\+\+\+ |(?:new|deleted|old) (?:file )?mode |rename |similarity )/;
const [fewestLines, widestGap] = [6, 5];

/** Roles that a line of source takes on by chance, from a word in a string, a comment or a table. */
function maybeSource(role: Role, { text }: Line): boolean {
  if (role === 'error' || role === 'warning') return !isLogged(text) && !isLocated(text) && /^\s|[;{]$/.test(text);
  return role === 'plain' || role === 'total' || role === 'rule' || role === 'hit' || /^\s/.test(text);
}

/** Flags each stretch that is dense with lines of one role. Lines that `mayJoin` refuses end a stretch. */
function flagStretches(roles: Role[], sign: Role, flags: Uint8Array, mayJoin: (index: number) => boolean): void {
  for (let start = roles.indexOf(sign); start >= 0;) {
    let [last, signs, others, gap] = [start, 1, 0, 0];
    for (let index = start + 1; index < roles.length && gap <= widestGap; index++) {
      if (roles[index] === 'blank') continue;
      if (roles[index] === sign) [last, signs, others, gap] = [index, signs + 1, others + gap, 0];
      else if (mayJoin(index)) gap++;
      else break;
    }
    if (signs >= fewestLines && signs * 2 >= others) flags.fill(1, start, last + 1);
    start = roles.indexOf(sign, last + 1);
  }
}

/** Flags diffs, source code and search hits: text in which neither a repeat nor the word "error" means anything. */
export function findQuoted(lines: Line[], roles: Role[], hunks: Uint8Array): Uint8Array {
  const quoted = hunks.slice();
  for (let index = lines.length - 2; index >= 0; index--) {
    if (quoted[index + 1] && !quoted[index] && diffHeading.test(lines[index]!.text)) quoted[index] = 1;
  }
  flagStretches(roles, 'hit', quoted, (index) => lines[index]!.text === '--');
  flagStretches(roles, 'code', quoted, (index) => {
    const role = roles[index]!;
    return role !== 'frame' && role !== 'excerpt' && role !== 'mark' && maybeSource(role, lines[index]!);
  });
  return quoted;
}
