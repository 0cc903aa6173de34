import { UsageError } from './failure.ts';
import { digestStdin } from './pipe/from-stdin.ts';
import { isTerminal } from './stdin.ts';

export default async function slim(argv: string[], { report }: { report?: boolean }): Promise<number> {
  if (argv.length > 0) return (await import('./pipe/from-command.ts')).digestCommand('slim', argv, report);
  if (isTerminal()) throw new UsageError('nothing to read: use `cmd | slim` or `slim -- cmd`');
  return digestStdin({ name: 'slim', command: '' }, { reportAs: report ? 'slim' : undefined });
}
