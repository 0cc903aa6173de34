import type { Phase } from '../facts/call.ts';
import type { Action, PolicyFile, PolicyRule, PolicySettings } from '../generated/policy.ts';

export type Settings = Required<PolicySettings>;

export type Layer = 'kill switches' | 'repo' | 'user' | 'preset' | 'built-in';

/** Keys that lead to a value in a policy: `['rules', 2, 'action']`. */
export type KeyPath = (string | number)[];

export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Problem extends Place {
  message: string;
}

/** One file, parsed and validated. It is JSON, so that it can be cached. */
export interface Compiled {
  /** Empty if there are problems. */
  policy: Omit<PolicyFile, 'version'>;
  problems: Omit<Problem, 'file'>[];
  /** The line and column of each rule, test and setting, by a path such as `rules/2`. */
  places: Record<string, [number, number]>;
}

export interface Source extends Compiled {
  file: string;
  layer: Layer | 'config';
  text: string;
}

export interface Rule extends PolicyRule {
  action: Action;
  phases: Phase[];
  layer: Layer;
  place: Place;
}

export interface Policies {
  /** The root of the repository that they were loaded for. */
  root: string;
  rules: Rule[];
  settings: Settings;
  sources: Source[];
  /** The user's and the repository's files and folders, present or not, on which all this depends. */
  ownPaths: string[];
  /** While there are any, everything is allowed. */
  errors: Problem[];
  warnings: Problem[];
  /** Set if a part of the repository's policy waits for `skim policy trust`. */
  untrusted: boolean;
}

export const describeProblem = ({ file, line, column, message }: Problem): string =>
  `${file}:${line}:${column}  ${message}`;

export function placeIn(source: Source, ...keys: KeyPath): Place {
  const [line, column] = source.places[keys.join('/')] ?? [1, 1];
  return { file: source.file, line, column };
}

export const phasesOf = (rule: PolicyRule): Phase[] =>
  [rule.phase ?? (rule.action === 'redirect' ? 'call' : 'result')].flat();
