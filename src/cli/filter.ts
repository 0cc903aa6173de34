import { buffer } from 'node:stream/consumers';
import { handle } from '../pipeline/handle.ts';
import { liveWorld } from '../pipeline/worlds.ts';
import { loadPolicies } from '../policy/load/load.ts';
import { originalOf } from '../store/originals.ts';

interface Options {
  command?: string;
  exitCode?: number;
  report?: boolean;
}

export default async function filter({ command = '', exitCode, report }: Options): Promise<number> {
  const bytes = await buffer(process.stdin);
  const text = bytes.toString();
  const cwd = process.cwd();
  const world = liveWorld('pipe', await loadPolicies(cwd), { originalOf: () => originalOf(bytes) });
  const result = { text, shownChars: text.length, exitCode, failed: Boolean(exitCode) };
  const outcome = await handle({ phase: 'result', tool: 'Bash', input: { command }, cwd, result }, world);
  process.stdout.write(outcome.text === undefined ? bytes : `${outcome.text}\n`);
  if (report)
    console.error(
      `skim: ${text.length} to ${(outcome.text ?? text).length} characters (${outcome.rule ?? outcome.why})`,
    );
  return 0;
}
