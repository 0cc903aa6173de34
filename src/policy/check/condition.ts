// Checks a rule's `when`: its operators, facts and regexes.
import type { Phase } from '../../facts/call.ts';
import { catalog, splitFact } from '../../facts/catalog.ts';
import { settingNames } from '../../generated/names.ts';
import { regexFault } from '../formats.ts';
import { comparisons, loops, operationOf, operators } from '../logic.ts';
import type { KeyPath } from '../types.ts';
import { type Fault, unknown } from './fault.ts';

const factNames = [...Object.keys(catalog), ...settingNames.map((name) => `settings.${name}`)];
const binary = [...comparisons, ...loops, 'matches', 'globs'];

/** Why a rule of these phases cannot read the fact; undefined if it can. */
export function factFault(name: unknown, phases: Phase[]): string | undefined {
  if (typeof name !== 'string') return 'a fact is named by text, as in { var: file.lines }';
  const [fact] = splitFact(name) ?? [];
  if (!fact || (fact === 'settings' && !factNames.includes(name))) return unknown('fact', name, factNames);
  const lacking = phases.find((phase) => !catalog[fact].includes(phase));
  return lacking && `the ${lacking} phase has no fact "${name}": it is known in ${catalog[fact].join(' and ')}`;
}

export function conditionFaults(node: unknown, path: KeyPath, phases: Phase[], inLoop = false): Fault[] {
  if (Array.isArray(node)) return node.flatMap((item, at) => conditionFaults(item, [...path, at], phases, inLoop));
  const [operator, args] = operationOf(node) ?? [];
  if (operator === undefined || !args) return [];
  if (Object.keys(node as object).length !== 1) {
    return [{ path, message: 'a condition has exactly one operator: join several with "and" or "or"' }];
  }
  const here = [...path, operator];
  const at = (index: number) => (Array.isArray(Object(node)[operator]) ? [...here, index] : here);
  const faults = (index: number, messages: (string | undefined)[]) =>
    messages.flatMap((message) => (message ? [{ path: at(index), message }] : []));

  if (!operators.includes(operator))
    return [{ path: here, atKey: true, message: unknown('operator', operator, operators) }];
  if (binary.includes(operator) && args.length < 2)
    return [{ path: here, message: `"${operator}" takes a list of two values` }];
  if (args.length === 0) return [{ path: here, message: `"${operator}" needs a value` }];
  if (operator === 'missing_some' && !Array.isArray(args[1]))
    return [{ path: here, message: '"missing_some" takes a number and a list of facts' }];
  if (operator === 'var') return inLoop ? [] : faults(0, [factFault(args[0], phases)]);
  if (operator.startsWith('missing')) {
    const names = args.flat().filter((name) => typeof name === 'string');
    return faults(
      0,
      names.map((name) => factFault(name, phases)),
    );
  }
  const patterns = operator === 'matches' ? [args[1]].flat().filter((pattern) => typeof pattern === 'string') : [];
  return [
    ...faults(
      1,
      patterns.map((pattern) => regexFault(pattern) && `bad regex "${pattern}": ${regexFault(pattern)}`),
    ),
    ...args.flatMap((arg, index) =>
      conditionFaults(arg, at(index), phases, inLoop || (index === 1 && loops.includes(operator))),
    ),
  ];
}
