// The plugin's one command hook. It prepares the conversation, and says so if neither route will run.
import { join } from 'node:path';
import type { Conversation } from '../../../plugin/hooks/protocol.ts';
import { shellWord } from '../../facts/text.ts';
import { reportsBrokenPolicy } from '../../pipeline/handle.ts';
import { settingsAround } from '../../store/host/settings.ts';
import { pluginDir } from '../../store/installed.ts';
import { noteHost } from '../../store/seen-host.ts';
import { writeSessionNote } from '../../store/session-note.ts';
import { sweepIfDue } from '../../store/sweep.ts';
import { originalsDirOf, worldOf } from '../conversation.ts';
import { installTrap, keepsFailures } from '../failures/trap.ts';
import { hasOwnHooks } from '../install/hook-settings.ts';

function areHooksInstalled(cwd: string): boolean {
  try {
    return settingsAround(cwd).some(hasOwnHooks);
  } catch {
    return false;
  }
}

export async function sessionStart(
  conversation: Conversation,
  modRuns: boolean,
  tell: (notice: string) => void,
): Promise<void> {
  const hasHooks = areHooksInstalled(conversation.cwd);
  const install = `node ${shellWord(join(pluginDir, 'bin', 'skim'))} install`;
  const { sessionId, cwd } = conversation;
  writeSessionNote(sessionId, { modRuns, originalsDir: originalsDirOf(conversation) });
  if (modRuns) {
    const script = process.env.CLAUDE_ENV_FILE;
    const world = await worldOf(conversation, 'hook', () => {});
    if (script) installTrap(script, sessionId, keepsFailures({ phase: 'call', tool: 'Bash', input: {}, cwd }, world));
    if (hasHooks) tell(`skim runs as a mod here, so its command hooks only slow each call. To remove them: ${install}`);
  } else if (hasHooks) {
    reportsBrokenPolicy(await worldOf(conversation, 'hook', tell));
    noteHost({ route: 'hook', version: /\d+-\d+-\d+/.exec(process.env.AI_AGENT ?? '')?.[0].replaceAll('-', '.') });
    sweepIfDue();
  } else {
    tell(
      `skim is doing nothing, since this Claude Code does not run its mod. Run this and restart: ${install} --hooks`,
    );
  }
}
