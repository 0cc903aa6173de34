import { UsageError } from './failure.ts';
import { digestStdin } from './pipe/from-stdin.ts';
import { isTerminal } from './stdin.ts';

interface Options {
  command?: string;
  exitCode?: number;
  report?: boolean;
}

export default async function filter({ command = '', exitCode, report }: Options): Promise<number> {
  if (isTerminal()) throw new UsageError('nothing to read: use `cmd | skim` or `skim run -- cmd`');
  return digestStdin({ name: 'skim', command }, { exitCode, reportAs: report ? 'skim' : undefined });
}
