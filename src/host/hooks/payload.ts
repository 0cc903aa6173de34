// What Claude Code sends a command hook.
import type { Conversation, ToolCall } from '../../../plugin/hooks/protocol.ts';
import { parseCommand } from '../../facts/command.ts';
import { ancestorsOf } from '../../facts/paths.ts';

export interface Payload {
  event: string;
  conversation: Conversation;
  call?: ToolCall;
  /** The tool's own record, after a success. */
  response?: unknown;
  error?: string;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Throws if it is no hook's payload. The message quotes none of it, since it goes in the log. */
export function payloadOf(given: unknown): Payload {
  if (!isRecord(given)) throw new Error("a hook's payload is not a JSON object");
  const optional = (name: string) => (typeof given[name] === 'string' && given[name]) || undefined;
  const required = (name: string) => {
    if (!optional(name)) throw new Error(`a hook's payload has no ${name}`);
    return optional(name)!;
  };
  const [tool, input] = [optional('tool_name'), given.tool_input];
  return {
    event: required('hook_event_name'),
    conversation: {
      sessionId: required('session_id'),
      cwd: required('cwd'),
      transcriptPath: optional('transcript_path'),
      model: optional('model'),
    },
    call:
      tool && isRecord(input) ? { id: optional('tool_use_id'), tool, input, agentId: optional('agent_id') } : undefined,
    response: given.tool_response,
    error: optional('error'),
  };
}

/** After a command, the payload has the folder in which it ended. This undoes a `cd` into a folder below. */
export function startDirOf({ tool, input: { command } }: ToolCall, endDir: string): string {
  if (tool !== 'Bash' || typeof command !== 'string' || !/\bcd\s/.test(command)) return endDir;
  return ancestorsOf(endDir).find((dir) => parseCommand(command, dir).cwd === endDir) ?? endDir;
}
