// What the start of a conversation leaves for the processes that come later. It is not passed in the environment,
// because each turn takes Claude Code over a millisecond longer while a mod has any variable set.
import { homePath } from './home.ts';
import { parseIfWhole, readIfPresent, safeName, writePrivate } from './private-files.ts';

export interface SessionNote {
  /** If so, command hooks leave the conversation to it. */
  modRuns: boolean;
  /** Where `skim run` saves its log, so that the agent can read it with no prompt. */
  originalsDir?: string;
}

const pathOf = (sessionId: string): string => homePath('sessions', `${safeName(sessionId)}.json`);

export function writeSessionNote(sessionId: string, note: SessionNote): void {
  try {
    writePrivate(pathOf(sessionId), JSON.stringify(note));
  } catch {
    // A store that cannot be written is reported when a result needs it.
  }
}

export const sessionNote = (sessionId: string): Partial<SessionNote> =>
  parseIfWhole(readIfPresent(pathOf(sessionId))) ?? {};
