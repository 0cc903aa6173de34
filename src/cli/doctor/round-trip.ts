// Sends samples through the pipeline, with the real store and the real grammars.
import { readFileSync, rmSync } from 'node:fs';
import type { TestCall } from '../../generated/policy.ts';
import { handle } from '../../pipeline/handle.ts';
import { stage } from '../../pipeline/policy-test.ts';
import { loadPolicies } from '../../policy/load/load.ts';
import { originalOf } from '../../store/originals.ts';
import { failure, sourceFile, testRun } from '../demo/samples.ts';
import type { Finding } from './finding.ts';

export async function roundTripFinding(): Promise<Finding> {
  const policies = await loadPolicies(process.cwd(), { repoFiles: [], withoutUser: true });
  async function trip(given: TestCall, before: string, kept: string): Promise<string> {
    const { call, world } = stage(given, before, policies);
    let fault: string | undefined;
    const { text, why, rule, original } = await handle(call, {
      ...world,
      originalOf,
      report: (message) => (fault = message),
    });
    if (!text?.includes(kept)) throw new Error(fault ?? `a sample was not digested (${why ?? rule})`);
    const saved = original ? readFileSync(original, 'utf8') : before;
    if (original) rmSync(original);
    if (saved !== before) throw new Error('a saved original came back changed');
    return `${before.length} to ${text.length} characters`;
  }
  const run = await trip({ command: './run-tests', exitCode: 1 }, testRun(), failure);
  const map = await trip({ path: 'services.ts' }, sourceFile(), 'CartService');
  return { topic: 'round trip', state: 'ok', text: `a test run went from ${run}, a file from ${map}` };
}
