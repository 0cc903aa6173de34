import { closest } from 'fastest-levenshtein';
import type { KeyPath } from '../types.ts';

/** Something wrong in a policy, before its line is looked up. */
export interface Fault {
  path: KeyPath;
  message: string;
  /** Set if the last key of the path is at fault, and not its value. */
  atKey?: boolean;
}

const either = (names: string[]): string => [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' or ');

/** Names the mistake and the way out: all the valid names if they are few, else the nearest. */
export function unknown(kind: string, given: unknown, valid: string[]): string {
  const lowered = valid.map((name) => name.toLowerCase());
  const nearest = valid[lowered.indexOf(closest(String(given).slice(0, 200).toLowerCase(), lowered))];
  const hint =
    valid.length === 0 ? 'remove it' : valid.length <= 3 ? `use ${either(valid)}` : `did you mean "${nearest}"?`;
  return `unknown ${kind} ${JSON.stringify(given)}: ${hint}`;
}
