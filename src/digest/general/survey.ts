import { indentOf, type Line } from '../lines.ts';
import { findQuoted } from './content.ts';
import { inHunks } from './hunks.ts';
import { isArrow, isLocated, isUnderline, type Role, roleOf, withoutGutter } from './roles.ts';
import { hintsAtError, openingOf } from './signals.ts';
import { Tokens } from './tokens.ts';

/** What is known of each line, by its index. */
export interface Survey {
  lines: Line[];
  tokens: Tokens;
  roles: Role[];
  /** Set on the lines of diffs, source code and search hits. */
  quoted: Uint8Array;
}

const testEvent = /(?:(=== RUN|\[ RUN +\])|(--- [A-Z]{4}:|\[ +(?:OK|FAILED|SKIPPED) +\])) +([^\s,]+)/;

export const depthOf = (line: Line): number => indentOf(withoutGutter(line.text));

/** Some linters put a finding's message a blank line under its heading. */
export const isMessage = ({ lines, roles }: Survey, index: number): boolean =>
  roles[index - 2] === 'warning' &&
  roles[index - 1] === 'blank' &&
  isLocated(lines[index - 2]!.text) &&
  /^\s/.test(lines[index]!.text);

/** The heading of a suite says no more than the passes under it. */
function joinHeadingsToPasses(lines: Line[], roles: Role[]): void {
  for (let index = lines.length - 2; index >= 0; index--) {
    if (roles[index] !== 'plain' || roles[index + 1] !== 'pass') continue;
    const text = lines[index]!.text;
    if (/^ +[A-Za-z#.]/.test(text) && depthOf(lines[index + 1]!) === indentOf(text) + 2) roles[index] = 'pass';
  }
}

/** TAP follows each pass with a block of YAML. */
function joinDetailsToPasses(lines: Line[], roles: Role[]): void {
  for (let start = 1; start < lines.length; start++) {
    if (roles[start - 1] !== 'pass' || roles[start] === 'pass' || !lines[start]!.text.endsWith(' ---')) continue;
    const length = lines.slice(start, start + 5).findIndex(({ text, cut }) => !cut && text.endsWith(' ...'));
    roles.fill('pass', start, start + length + 1);
  }
}

/** A test that starts and is never named again took the process down with it. */
function findUnfinished(lines: Line[], roles: Role[]): void {
  const running = new Map<string, number>();
  for (let index = 0; index < lines.length; index++) {
    if (roles[index] !== 'pass' && roles[index] !== 'error' && running.size === 0) continue;
    const [, started, ended, name] = testEvent.exec(openingOf(lines[index]!.text)) ?? [];
    if (started) running.set(name!, index);
    else if (ended) running.delete(name!);
  }
  // Where many never end, an earlier step has dropped their verdicts.
  if (running.size <= 3) for (const index of running.values()) roles[index] = 'error';
}

/** Some lines are known by the next: a finding by the arrow to its place, quoted source by its underline. */
function nameByNext(lines: Line[], roles: Role[]): void {
  for (let index = 1; index < lines.length; index++) {
    const [above, role, { text }] = [roles[index - 1], roles[index], lines[index]!];
    if (above === 'mark' || above === 'blank' || above === 'excerpt' || role === 'mark') continue;
    if (role === 'excerpt' && isArrow(text)) {
      if (above !== 'error') roles[index - 1] = /^\s*(?:note|help)\b/.test(lines[index - 1]!.text) ? 'note' : 'warning';
    } else if (above === 'plain' || above === 'code') {
      if ((role === 'excerpt' || text.includes('^-')) && isUnderline(text)) roles[index - 1] = 'excerpt';
    }
  }
}

export function surveyOf(lines: Line[], hunks: Uint8Array = inHunks(lines)): Survey {
  const tokens = new Tokens(lines);
  // Lines that look alike have one role, unless a number or a name makes one of them an error.
  const known = new Map<number, Role>();
  const roles = lines.map((line, index): Role => {
    if (line.cut) return 'mark';
    if (hunks[index]) return 'code';
    if (tokens.countIn(index) === 0 || hintsAtError(line.text)) return roleOf(line.text);
    const look = tokens.look[index]! >> 1;
    let role = known.get(look);
    if (!role) known.set(look, (role = roleOf(line.text)));
    return role;
  });
  nameByNext(lines, roles);
  const quoted = findQuoted(lines, roles, tokens.shape, hunks);
  for (let index = 0; index < lines.length; index++) {
    if (quoted[index] && roles[index] !== 'blank') roles[index] = 'code';
    else if (roles[index] === 'code' || roles[index] === 'hit') roles[index] = 'plain';
  }
  joinHeadingsToPasses(lines, roles);
  joinDetailsToPasses(lines, roles);
  findUnfinished(lines, roles);
  return { lines, tokens, roles, quoted };
}
