import type { Line } from '../lines.ts';
import { isLocated, isLogged, type Role, withoutGutter } from './roles.ts';

const diffHeading = /^(?:diff --|index \w+\.\.|--- \S|\+\+\+ |(?:new|deleted|old) (?:file )?mode |rename |similarity )/;
const hit = /^\S*\d[:-]/;
const [fewestLines, widestGap] = [6, 5];

/** Roles that a line of source takes on by chance, from a word in a string, a comment or a table. */
function maybeSource(role: Role, { text }: Line): boolean {
  if (role === 'frame' || role === 'excerpt' || role === 'mark') return false;
  if (role === 'error' || role === 'warning') return !isLogged(text) && !isLocated(text) && /^\s|[;{]$/.test(text);
  return role === 'plain' || role === 'total' || role === 'rule' || role === 'hit' || /^\s/.test(text);
}

/** The stretches that are dense with lines of one role. Lines that `mayJoin` refuses end a stretch. */
function stretchesOf(roles: Role[], sign: Role, mayJoin: (index: number) => boolean): [start: number, end: number][] {
  const stretches: [number, number][] = [];
  for (let start = roles.indexOf(sign); start >= 0;) {
    let [last, signs, others, gap] = [start, 1, 0, 0];
    for (let index = start + 1; index < roles.length && gap <= widestGap; index++) {
      if (roles[index] === 'blank') continue;
      if (roles[index] === sign) {
        last = index;
        signs++;
        others += gap;
        gap = 0;
      } else if (mayJoin(index)) gap++;
      else break;
    }
    if (signs >= fewestLines && signs * 2 >= others) stretches.push([start, last + 1]);
    start = roles.indexOf(sign, last + 1);
  }
  return stretches;
}

/** One statement over and over, such as `loss = 0.4` or an INSERT, is a program's output and not its source. */
function isMonotonous(shapes: Int32Array): boolean {
  if (shapes.length < 40) return false;
  const median = shapes.slice(0, 500).sort()[Math.min(shapes.length, 500) >> 1];
  return median !== 0 && shapes.filter((shape) => shape === median).length >= shapes.length * 0.8;
}

/** Lines that start with a star are source only inside a comment. */
const areBullets = (lines: Line[]) =>
  lines.filter(({ text }) => /^\s*\* /.test(withoutGutter(text))).length * 2 > lines.length &&
  !lines.some(({ text }) => /\/\*|\*\//.test(text));

const yamlLine = /^ *(?:- )?(?:[\w$./@-]+|"[^"]*"):(?: |\r?$)|^ *- \S+\r?$/;

/** Whether a text is largely nested YAML, which means something else once its alike lines are gone. */
export function isYaml(lines: Line[]): boolean {
  const sample = lines.slice(0, 500);
  const fields = sample.filter(({ text }) => yamlLine.test(text));
  return fields.length > sample.length * 0.8 && fields.filter(({ text }) => /^ +\S+:\r?$/.test(text)).length >= 5;
}

/** Flags diffs, source code and search hits: text in which neither a repeat nor the word "error" means anything. */
export function findQuoted(lines: Line[], roles: Role[], shapes: Int32Array, hunks: Uint8Array): Uint8Array {
  const quoted = hunks.slice();
  for (let index = lines.length - 2; index >= 0; index--) {
    if (quoted[index + 1] && !quoted[index] && diffHeading.test(lines[index]!.text)) quoted[index] = 1;
  }
  const hits = stretchesOf(roles, 'hit', (index) => lines[index]!.text === '--' || hit.test(lines[index]!.text));
  const source = stretchesOf(roles, 'code', (index) => maybeSource(roles[index]!, lines[index]!));
  for (const [start, end] of hits) quoted.fill(1, start, end);
  for (const [start, end] of source) {
    if (!isMonotonous(shapes.subarray(start, end)) && !areBullets(lines.slice(start, end))) quoted.fill(1, start, end);
  }
  return quoted;
}
