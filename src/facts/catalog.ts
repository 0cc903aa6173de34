// Every fact that a rule can read. `check`, `explain` and the reference's test all go by this list.
import type { Phase } from './call.ts';

const always: Phase[] = ['call', 'result', 'aged'];
const afterwards: Phase[] = ['result', 'aged'];
const aged: Phase[] = ['aged'];

export const catalog = {
  tool: always,
  /** `input`, `env` and `command.env` hold any names: `input.offset`, `env.CI`. */
  input: always,
  env: always,
  settings: always,
  root: always,
  paths: always,
  credential: always,
  'command.text': always,
  'command.program': always,
  'command.args': always,
  'command.programs': always,
  'command.env': always,
  'command.compound': always,
  'command.narrowed': always,
  'file.path': always,
  'file.extension': always,
  'file.lines': always,
  'file.bytes': always,
  'file.binary': always,
  'result.chars': afterwards,
  'result.lines': afterwards,
  'result.tokens': afterwards,
  'result.failed': afterwards,
  'result.exitCode': afterwards,
  'result.cut': afterwards,
  'result.matches': afterwards,
  /** The matching lines that a Grep returns; before it has run, as ripgrep counts them with the call's own flags. */
  'search.matches': always,
  'history.repeated': always,
  'history.edited': always,
  'history.named': always,
  'session.promptChars': always,
  'session.subagent': always,
  'session.route': always,
  'session.model': always,
  'session.contextTokens': always,
  'cost.pays': always,
  'aged.turns': aged,
  'aged.edited': aged,
  'aged.turnsSinceEdit': aged,
  'aged.superseded': aged,
  'aged.attached': aged,
  'batch.asked': aged,
  'batch.cacheExpired': aged,
  'batch.freedTokens': aged,
  'batch.paybackTurns': aged,
} satisfies Record<string, Phase[]>;

export type FactName = keyof typeof catalog;

/** Facts are worked out only when a rule asks for them. */
export type Facts = Record<FactName, () => unknown>;

const openFacts: FactName[] = ['input', 'env', 'settings', 'command.env'];

/** The fact that a name such as `input.offset` belongs to, and the keys below it. */
export function splitFact(name: string): [fact: FactName, keys: string[]] | undefined {
  if (Object.hasOwn(catalog, name)) return [name as FactName, []];
  const fact = openFacts.find((open) => name.startsWith(`${open}.`));
  return fact && [fact, name.slice(fact.length + 1).split('.')];
}

export function readFact(facts: Facts, name: string): unknown {
  const [fact, keys = []] = splitFact(name) ?? [];
  const below = (value: unknown, key: string) => (Object.hasOwn(Object(value), key) ? Object(value)[key] : undefined);
  return keys.reduce(below, fact && facts[fact]());
}
