// `skim hook`: one payload in, at most one JSON answer out, and always exit code 0.
import { logFault, messageOf } from '../../store/log.ts';
import { parseIfWhole } from '../../store/private-files.ts';
import { sessionNote } from '../../store/session-note.ts';
import { worldOf } from '../conversation.ts';
import { type Payload, payloadOf } from './payload.ts';
import { isUntold } from './told.ts';
import { afterTool, beforeTool } from './tool-events.ts';

export interface Answer {
  /** For the user's screen. */
  systemMessage?: string;
  hookSpecificOutput?: object;
}

async function outputOf(payload: Payload, tell: (notice: string) => void): Promise<object | undefined> {
  const { event, conversation, call } = payload;
  // The mod names its conversation, so that a Claude Code started from inside that one is not mistaken for it.
  const isNamed = process.env.SKIM_MOD_SESSION === conversation.sessionId;
  if (event === 'SessionStart') await (await import('./session-start.ts')).sessionStart(conversation, isNamed, tell);
  const act = event === 'PreToolUse' ? beforeTool : /^PostToolUse(Failure)?$/.test(event) && afterTool;
  if (!act || !call || sessionNote(conversation.sessionId).modRuns) return undefined;
  const output = await act({ ...payload, call }, await worldOf(conversation, 'hook', tell));
  return output && { hookEventName: event, ...output };
}

/** Never throws. An empty answer leaves the call and its result as they are. */
export async function answer(input: string): Promise<Answer> {
  const notices: string[] = [];
  let payload: Payload | undefined;
  let hookSpecificOutput: object | undefined;
  const tell = (notice: string) =>
    void (payload && isUntold(payload.conversation.sessionId, notice) && notices.push(notice));
  try {
    payload = payloadOf(parseIfWhole(input.trimStart()));
    if (process.env.SKIM_ACTIVE !== '1') hookSpecificOutput = await outputOf(payload, tell);
  } catch (error) {
    logFault(messageOf(error));
    tell(`skim left a result unchanged: ${messageOf(error)}`);
  }
  return { systemMessage: notices.join('\n') || undefined, hookSpecificOutput };
}
