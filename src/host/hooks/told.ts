// Each hook is a new process, so what the user has been told is kept as empty files.
import { closeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hashOf } from '../../store/cache.ts';
import { homePath } from '../../store/home.ts';
import { createPrivate, errorCode } from '../../store/private-files.ts';
import { faultKey } from '../conversation.ts';

/** True for one of the processes that ask. The fault may be that skim's own folder cannot be written. */
export function isUntold(sessionId: string, notice: string): boolean {
  const name = `skim-${hashOf([sessionId, faultKey(notice)]).slice(0, 24)}.told`;
  for (const path of [homePath('sessions', name), join(tmpdir(), name)]) {
    try {
      closeSync(createPrivate(path));
      return true;
    } catch (error) {
      if (errorCode(error) === 'EEXIST') return false;
    }
  }
  return true;
}
