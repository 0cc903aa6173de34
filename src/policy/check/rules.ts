// What the schema cannot say about the rules and tests of one file.
import { stepsNeedingOptions } from '../../generated/names.ts';
import type { PolicyFile, PolicyRule } from '../../generated/policy.ts';
import { phasesOf } from '../types.ts';
import { conditionFaults, factFault } from './condition.ts';
import { type Fault, unknown } from './fault.ts';

const placeholders = ['{args}', '{wrapped}'];

function* ruleFaults(rule: PolicyRule): Generator<Fault> {
  const phases = phasesOf(rule);
  if (!rule.action && !rule.disabled) yield { path: [], message: 'a rule needs "action": allow, digest or redirect' };
  if (rule.action === 'redirect' && phases.some((phase) => phase !== 'call')) {
    yield { path: ['phase'], message: 'a redirect refuses a call before it runs: use "phase: call"' };
  }
  if (rule.action === 'redirect' && !rule.run && !rule.reason) {
    yield { path: ['action'], message: 'a redirect needs "run" (what to run instead) or "reason"' };
  }
  for (const [key, action] of [
    ['steps', 'digest'],
    ['run', 'redirect'],
    ['reason', 'redirect'],
  ] as const) {
    if (rule[key] && rule.action && rule.action !== action) {
      yield { path: [key], atKey: true, message: `"${key}" belongs to "action: ${action}"` };
    }
  }
  for (const key of ['output', 'orOutput'] as const) {
    if (rule[key] && phases.includes('call'))
      yield { path: [key], atKey: true, message: 'the call phase has no output yet' };
  }
  for (const [placeholder] of rule.run?.matchAll(/(?<!\$)\{[a-z]+\}/gi) ?? []) {
    if (!placeholders.includes(placeholder))
      yield { path: ['run'], message: unknown('placeholder', placeholder, placeholders) };
  }
  for (const [index, step] of rule.steps?.entries() ?? []) {
    const needed = typeof step === 'string' && stepsNeedingOptions[step];
    if (needed) yield { path: ['steps', index], message: `this step needs options: { ${step}: { ${needed}: … } }` };
  }
  yield* conditionFaults(rule.when, ['when'], phases);
}

export function* policyFaults({ rules = [], tests = [] }: PolicyFile): Generator<Fault> {
  const ids = new Set<string>();
  for (const [index, rule] of rules.entries()) {
    if (ids.has(rule.id))
      yield { path: ['rules', index, 'id'], message: `duplicate id "${rule.id}": rename one of the two rules` };
    ids.add(rule.id);
    for (const fault of ruleFaults(rule)) yield { ...fault, path: ['rules', index, ...fault.path] };
  }
  for (const [index, test] of tests.entries()) {
    for (const name of Object.keys(test.call.facts ?? {})) {
      const message = factFault(name, []);
      if (message) yield { path: ['tests', index, 'call', 'facts', name], atKey: true, message };
    }
  }
}
