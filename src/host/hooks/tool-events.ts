// PreToolUse, PostToolUse and PostToolUseFailure.
import type { Conversation, ToolCall } from '../../../plugin/hooks/protocol.ts';
import { handle } from '../../pipeline/handle.ts';
import type { World } from '../../pipeline/world.ts';
import { mayRefuse } from '../../policy/engine.ts';
import { floorOf } from '../../policy/floor.ts';
import { callOf } from '../conversation.ts';
import { resultOf, unnumbered, withSearchCap } from '../results.ts';
import { suppliedFor } from '../unchanged-stub.ts';
import { type Payload, startDirOf } from './payload.ts';
import { hostResultOf, numbered, withMarginNote, withText } from './shapes.ts';
import { latestOf } from './transcript.ts';

type ToolPayload = Payload & { call: ToolCall };

function withLatest(conversation: Conversation): Conversation {
  const latest = conversation.transcriptPath ? latestOf(conversation.transcriptPath) : {};
  return { ...conversation, ...latest, model: conversation.model ?? latest.model };
}

/** Never `allow`, which would skip the user's prompt. */
export async function beforeTool({ conversation, call }: ToolPayload, world: World): Promise<object | undefined> {
  const known = mayRefuse(world.policies.rules, call.tool) ? withLatest(conversation) : conversation;
  const { text } = await handle(callOf(known, call), world);
  return text === undefined ? undefined : { permissionDecision: 'deny', permissionDecisionReason: text };
}

export async function afterTool(payload: ToolPayload, world: World): Promise<object | undefined> {
  const { call, response, error } = payload;
  const failed = payload.event === 'PostToolUseFailure';
  const conversation = { ...payload.conversation, cwd: startDirOf(call, payload.conversation.cwd) };
  const supplied = failed ? undefined : suppliedFor(callOf(conversation, call), { text: '', result: response }, world);
  const replaceable = failed ? undefined : (supplied ?? hostResultOf(call.tool, response));
  const known = resultOf(call.tool, call.input, replaceable ?? { text: error ?? '', isError: failed }, world.readFile);
  // What cannot be replaced still counts: an edit, or the places in a failure's trace.
  const result = replaceable ? (call.tool === 'Grep' ? withSearchCap(known) : known) : { ...known, isOpaque: true };

  const isRead = call.tool === 'Read';
  const mayChange = replaceable && result.text.length > floorOf(world.policies, call.tool);
  const asShown = isRead ? (digest: string) => numbered(withMarginNote(digest)) : undefined;
  const asked = callOf(mayChange ? withLatest(conversation) : conversation, call, result);
  const { text } = await handle(asked, { ...world, asShown });
  const shown = text === undefined ? supplied && unnumbered(supplied.text) : isRead ? withMarginNote(text) : text;
  return shown === undefined ? undefined : { updatedToolOutput: withText(call.tool, response, shown) };
}
