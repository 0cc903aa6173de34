import { withinTime } from '../facts/time-limit.ts';
import { stepDefaults } from '../generated/step-defaults.ts';
import { type Line, render, toLines } from './lines.ts';
import type { Step } from './step.ts';
import type { Digest, DigestContext } from './types.ts';

/** A step as a policy writes it: `clean`, or `{ fit: { chars: 3000 } }`. */
export type StepCall = string | object;

export const stepName = (call: StepCall): string => (typeof call === 'string' ? call : Object.keys(call)[0]!);

export const stepLimitMs = 3000;

/** Runs a rule's steps in order. Returns undefined if none of them recognised the text. */
export async function runSteps(
  steps: StepCall[],
  context: DigestContext,
  original: Line[] = toLines(context.text),
): Promise<Digest | undefined> {
  let lines = original;
  let isOnlyCleaned = true;
  for (const call of steps) {
    const [name, given] = typeof call === 'string' ? [call, {}] : Object.entries(call)[0]!;
    const options = { ...stepDefaults[name as keyof typeof stepDefaults], ...given };
    const { default: step } = (await import(`./steps/${name}.ts`)) as { default: Step<unknown> };
    const outcome = await withinTime(stepLimitMs, () => step(lines, options, context));
    if (!Array.isArray(outcome)) return outcome;
    isOnlyCleaned &&= name === 'clean' || outcome === lines;
    lines = outcome;
  }
  return lines === original ? undefined : { text: render(lines), isOnlyCleaned };
}
