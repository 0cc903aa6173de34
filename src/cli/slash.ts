import { pipelinesOf } from '../facts/shell.ts';
import { UsageError } from './failure.ts';

/** The arguments of `/skim ARGS`, split as a shell would but never run by one. */
export function argsOf(line: string): string[] {
  const [pipeline, ...more] = pipelinesOf(`skim ${line}`);
  const args = pipeline?.length === 1 && more.length === 0 ? pipeline[0]!.argv : [];
  if (args.length === 0) throw new UsageError('/skim takes one command, with its quotes closed');
  return args.length === 1 ? ['doctor'] : args.slice(1);
}
