import { pipelinesOf } from '../facts/shell.ts';
import { UsageError } from './failure.ts';

/** The arguments of `/skim ARGS`, split as a shell would but never run by one. */
export function argsOf(line: string): string[] {
  const [pipeline, ...more] = pipelinesOf(`skim ${line}`);
  const args = pipeline?.length === 1 && more.length === 0 ? pipeline[0]!.argv : [];
  if (args.length === 0) throw new UsageError('/skim takes one command, with its quotes closed');
  const name = args[1]?.toLowerCase() ?? 'doctor';
  if (name === 'filter' || name === 'hook') throw new UsageError(`${name} reads standard input, so it needs a shell`);
  return [name, ...args.slice(2)];
}
