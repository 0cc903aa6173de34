import { distance } from 'fastest-levenshtein';
import type { KeyPath } from '../types.ts';

/** Something wrong in a policy, before its line is looked up. */
export interface Fault {
  path: KeyPath;
  message: string;
  /** Set if the last key of the path is at fault, and not its value. */
  atKey?: boolean;
}

const either = (names: string[]): string => [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' or ');

const lettersOf = (name: string): string => [...name].sort().join('');

/** Of two names equally far off, the one with the same letters in another order is nearer. */
const gap = (a: string, b: string): number => distance(a, b) + distance(lettersOf(a), lettersOf(b)) / 100;

/** Names the mistake and the way out: all the valid names if they are few or none is near, else the nearest. */
export function unknown(kind: string, given: unknown, valid: string[]): string {
  const typed = String(given).slice(0, 200).toLowerCase();
  const nearest = valid.toSorted((a, b) => gap(typed, a.toLowerCase()) - gap(typed, b.toLowerCase()))[0];
  const isFar = distance(typed, nearest?.toLowerCase() ?? '') > Math.max(2, typed.length / 2);
  const lists = valid.length <= 3 || (isFar && valid.length <= 30);
  const hint = valid.length === 0 ? 'remove it' : lists ? `use ${either(valid)}` : `did you mean "${nearest}"?`;
  return `unknown ${kind} ${JSON.stringify(given)}: ${hint}`;
}
