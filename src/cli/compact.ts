import { UsageError } from './failure.ts';

/** The mod answers `/skim compact` itself, so this is reached only where nothing can be retired. */
export default async function compact(): Promise<number> {
  throw new UsageError(
    'compact works on a running conversation: type /skim compact, with no arguments, in Claude Code. It needs a version that loads mods; `skim doctor` says whether yours does.',
  );
}
