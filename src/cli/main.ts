// The bundle's entry. The paths that run on every tool call or pipe skip the argument parser.
import { errorCode } from '../store/private-files.ts';
import { exitCodeOf } from './failure.ts';
import { runIfPlain } from './pipe/commands.ts';

async function dispatch(args: string[]): Promise<number> {
  if (args[0] === 'serve') return (await import('../host/server.ts')).serve();
  if (args[0] === 'hook' && args[1] !== '--help') return (await import('./hook.ts')).default();
  if (args[0] === 'slash')
    return (await import('./program.ts')).runProgram((await import('./slash.ts')).argsOf(args[1] ?? ''));
  if (args.length === 0 && !(await import('./stdin.ts')).isTerminal()) return (await import('./filter.ts')).default({});
  const exitCode = args[0] === 'filter' || args[0] === 'run' ? await runIfPlain(args[0], args.slice(1)) : undefined;
  return exitCode ?? (await import('./program.ts')).runProgram(args);
}

async function run(command: () => Promise<number>): Promise<void> {
  // A reader such as `head` may leave early.
  process.on('uncaughtException', (error) =>
    process.exit(errorCode(error) === 'EPIPE' ? process.exitCode : exitCodeOf(error)),
  );
  process.exitCode = await command().catch(exitCodeOf);
}

export const skim = (args: string[]): Promise<void> => run(() => dispatch(args));

export const slim = (args: string[]): Promise<void> =>
  run(async () => (await runIfPlain('slim', args)) ?? (await import('./parse.ts')).runSlim(args));

export const writeSeed = async (): Promise<void> => (await import('../policy/load/shipped.ts')).writeSeed();
