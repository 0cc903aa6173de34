// JsonLogic over lazy facts, with two operators of skim's own.
import jsonLogic, { type RulesLogic } from 'json-logic-js';
import { type Facts, readFact } from '../facts/catalog.ts';
import { matchesGlob } from '../facts/paths.ts';
import { matchesAny } from './patterns.ts';

export const comparisons = ['==', '===', '!=', '!==', '<', '<=', '>', '>=', 'in'];

/** These apply their second argument to each item of their first, and `var` then reads the item. */
export const loops = ['map', 'filter', 'reduce', 'all', 'some', 'none'];

export const operators = [
  ...comparisons,
  ...loops,
  ...'var missing missing_some if and or ! !! + - * / % min max cat substr merge matches globs'.split(' '),
];

let current: Facts;

const texts = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');
const isAbsent = (value: unknown): boolean => value === undefined || value === null || Number.isNaN(value);

const absentOf = (names: unknown[]) => texts(names.flat()).filter((name) => (readFact(current, name) ?? '') === '');

const ownOperations = {
  fact: (name: string, otherwise: unknown = null) => readFact(current, name) ?? otherwise,
  missing: (...names: unknown[]) => absentOf(names),
  missing_some: (need: number, names: unknown[]) =>
    names.length - absentOf(names).length >= need ? [] : absentOf(names),
  present: (...values: unknown[]) => !values.some(isAbsent),
  matches: (value: unknown, patterns: unknown) => texts(value).some((text) => matchesAny(texts(patterns), text)),
  globs: (value: unknown, globs: unknown) =>
    texts(value).some((path) => texts(globs).some((glob) => matchesGlob(String(current.root()), path, glob))),
};
for (const [name, operation] of Object.entries(ownOperations)) jsonLogic.add_operation(name, operation);

/** The operator and arguments of one JsonLogic node. */
export function operationOf(node: unknown): [operator: string, args: unknown[]] | undefined {
  if (typeof node !== 'object' || node === null || Array.isArray(node)) return undefined;
  const [operator = '', args] = Object.entries(node)[0] ?? [];
  return [operator, Array.isArray(args) ? args : [args]];
}

const needsValues = new Set([...comparisons, '+', '-', '*', '/', '%', 'min', 'max']);

/** Plain JsonLogic takes an absent value for 0, so each comparison and sum first asks whether its values are there. */
function guarded(node: unknown, inLoop: boolean): unknown {
  if (Array.isArray(node)) return node.map((item) => guarded(item, inLoop));
  const [operator, given] = operationOf(node) ?? [];
  if (!operator || !given) return node;
  const args = given.map((arg, index) => guarded(arg, inLoop || (index === 1 && loops.includes(operator))));
  if (operator === 'var') return { [inLoop ? 'var' : 'fact']: args };
  if (!needsValues.has(operator)) return { [operator]: args };
  return { if: [{ present: args }, { [operator]: args }, comparisons.includes(operator) ? false : null] };
}

const prepared = new WeakMap<object, unknown>();

export function holds(when: unknown, facts: Facts): boolean {
  if (typeof when !== 'object' || when === null) return Boolean(when);
  if (!prepared.has(when)) prepared.set(when, guarded(when, false));
  current = facts;
  return jsonLogic.truthy(jsonLogic.apply(prepared.get(when) as RulesLogic));
}

/** The names of the facts that a condition reads. */
export function factsIn(node: unknown): string[] {
  if (Array.isArray(node)) return node.flatMap(factsIn);
  const [operator = '', args = []] = operationOf(node) ?? [];
  if (operator === 'var') return texts(args[0]);
  if (operator.startsWith('missing')) return texts(args.flat());
  return factsIn(loops.includes(operator) ? args[0] : args);
}
