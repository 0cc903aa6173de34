import { messageOf } from '../store/log.ts';

/** The command line itself is wrong. */
export class UsageError extends Error {}

/** Tells the user what went wrong, and returns the code to exit with. */
export function exitCodeOf(error: unknown): number {
  console.error(`skim: ${messageOf(error)}`);
  return error instanceof UsageError ? 2 : 1;
}
