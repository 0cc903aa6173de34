// The Claude Code that last loaded skim, for `skim doctor`.
import { homePath } from './home.ts';
import { parseIfWhole, readIfPresent, writePrivate } from './private-files.ts';

export interface SeenHost {
  route: 'mod' | 'hook';
  version?: string;
  /** Whether the mod can keep its Node process between calls. */
  holdsChild?: boolean;
  at?: string;
}

const path = () => homePath('host.json');

export function noteHost(host: SeenHost): void {
  try {
    writePrivate(path(), JSON.stringify({ ...host, at: new Date().toISOString() }));
  } catch {
    // A store that cannot be written is reported when a result needs it.
  }
}

export const seenHost = (): SeenHost | undefined => parseIfWhole(readIfPresent(path()));
