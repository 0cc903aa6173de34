import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tokensOf } from '../cost/tokens.ts';
import { countLines } from '../facts/text.ts';
import type { TestCall } from '../generated/policy.ts';
import { handle } from '../pipeline/handle.ts';
import { stage } from '../pipeline/policy-test.ts';
import { loadPolicies } from '../policy/load/load.ts';
import { originalOf } from '../store/originals.ts';
import { sourceFile, testRun } from './demo/samples.ts';
import { indented } from './format.ts';

const sizeOf = (text: string): string => `${countLines(text)} lines, about ${tokensOf(text.length)} tokens`;

function excerpt(text: string, head: number): string {
  const lines = text.trimEnd().split('\n');
  return indented(lines.length > head + 1 ? [...lines.slice(0, head), '⋮', lines.at(-1)].join('\n') : text, '  ');
}

export default async function demo(): Promise<number> {
  // Not in skim's own folder: files under .claude/ always pass.
  const dir = mkdtempSync(join(tmpdir(), 'skim-demo-'));
  const sample = join(dir, 'services.ts');
  writeFileSync(sample, sourceFile());
  const policies = await loadPolicies(dir, { repoFiles: [], withoutUser: true });

  async function show(title: string, given: TestCall, before: string): Promise<void> {
    const { call, world } = stage(given, before, policies);
    const { text, why } = await handle(call, {
      ...world,
      originalOf: (original) => originalOf(original, dir),
      report: console.error,
    });
    if (!text) throw new Error(`the sample was not digested (${why}): \`skim doctor\` may say why`);
    console.log(
      `${title}\n\nBefore: ${sizeOf(before)}\n${excerpt(before, 4)}\n\nAfter: ${sizeOf(text)}\n${excerpt(text, 24)}\n`,
    );
  }

  await show(
    '1. A failing test run, from a tool that skim has no filter for',
    { command: './run-tests', exitCode: 1 },
    testRun(),
  );
  await show('2. A Read of a big file', { path: sample }, sourceFile());
  console.log(
    `To see it in Claude Code with skim installed, ask: What does the file in ${dir} do?\nThe sample is ${sample}`,
  );
  return 0;
}
