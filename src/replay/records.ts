// From the records of a Claude Code transcript, of any version, to the few things that happen in a conversation.
import type { HostResult } from '../../plugin/hooks/protocol.ts';
import { type Usage, usageOf } from '../cost/usage.ts';
import { stringsIn } from './words.ts';

export interface ToolUse {
  id: string;
  tool: string;
  input: Record<string, unknown>;
}

/** A reply is recorded a block at a time, each with the reply's id and its usage so far. */
export interface Reply {
  type: 'reply';
  id: string;
  at: number;
  model: string;
  usage: Usage;
  /** Set if the usage was recorded before the reply ended, so that it lacks most of the output. */
  unfinished: boolean;
  chars: number;
  calls: ToolUse[];
}

export type Happening =
  | Reply
  | ({ type: 'result'; id: string; hasMedia?: boolean } & HostResult)
  /** `sentAs` is how the host words a reminder that is recorded as data. */
  | { type: 'words'; text: string; isPrompt: boolean; at?: number; sentAs?: string }
  | { type: 'compacted' }
  /** The host has emptied these old results. */
  | { type: 'cleared'; ids: string[] };

export interface Entry {
  /** The same in every file that repeats the record. */
  uuid?: string;
  session?: string;
  /** Set in a subagent. */
  agent?: string;
  cwd?: string;
  happenings: Happening[];
}

type Json = Record<string, unknown>;

const bookkeeping = new Set(
  'summary file-history-snapshot queue-operation last-prompt custom-title ai-title agent-name mode permission-mode pr-link tag'.split(
    ' ',
  ),
);

const reminders = new Map([
  ['task_reminder', "<system-reminder>\nThe task tools haven't been used recently."],
  ['todo_reminder', "<system-reminder>\nThe TodoWrite tool hasn't been used recently."],
  ['total_tokens_reminder', '<total_tokens></total_tokens>'],
]);

const object = (value: unknown): Json => Object(value);
const string = (value: unknown) => (typeof value === 'string' ? value : undefined);

const blocksOf = (content: unknown): Json[] =>
  Array.isArray(content) ? content.map(object) : [{ type: 'text', text: content }];

export const textOf = (content: unknown): string =>
  blocksOf(content)
    .flatMap((block) => string(block.text) ?? [])
    .join('\n');

function replyOf(record: Json): Happening[] | undefined {
  const message = object(record.message);
  const model = string(message.model) ?? '';
  if (model === '<synthetic>') return [];
  if (message.content === undefined) return undefined;
  const blocks = blocksOf(message.content);
  const calls = blocks
    .filter((block) => block.type === 'tool_use')
    .map((block) => ({ id: string(block.id) ?? '', tool: string(block.name) ?? '', input: object(block.input) }));
  const texts = blocks.flatMap((block) => stringsIn(block.text ?? block.thinking ?? block.input));
  return [
    {
      type: 'reply',
      id: string(message.id) ?? string(record.requestId) ?? string(record.uuid) ?? '',
      at: Date.parse(string(record.timestamp) ?? ''),
      model,
      usage: usageOf(message.usage),
      unfinished: message.stop_reason === null,
      chars: texts.reduce((sum, text) => sum + text.length, 0),
      calls,
    },
  ];
}

function userSide(record: Json): Happening[] | undefined {
  const { content } = object(record.message);
  if (content === undefined) return undefined;
  const results = blocksOf(content).filter((block) => block.type === 'tool_result');
  const happenings = results.map((block): Happening => ({
    type: 'result',
    id: string(block.tool_use_id) ?? '',
    text: textOf(block.content),
    isError: block.is_error === true,
    hasMedia: blocksOf(block.content).some(({ type }) => type !== 'text'),
    result: results.length === 1 ? record.toolUseResult : undefined,
  }));
  const text = textOf(content);
  const isPrompt = results.length === 0 && !record.isMeta && !record.isCompactSummary;
  return text
    ? [...happenings, { type: 'words', text, isPrompt, at: Date.parse(string(record.timestamp) ?? '') }]
    : happenings;
}

function happeningsOf(record: Json): Happening[] | undefined {
  switch (record.type) {
    case 'assistant':
      return replyOf(record);
    case 'user':
      return userSide(record);
    case 'attachment': {
      // What a hook printed is for the user's eyes.
      const kind = string(object(record.attachment).type) ?? '';
      const isShown = !kind.startsWith('hook_');
      return isShown
        ? [
            {
              type: 'words',
              text: stringsIn(record.attachment).join('\n'),
              isPrompt: false,
              sentAs: reminders.get(kind),
            },
          ]
        : [];
    }
    case 'system':
      if (record.subtype === 'compact_boundary') return [{ type: 'compacted' }];
      if (record.subtype !== 'microcompact_boundary') return [];
      return [{ type: 'cleared', ids: stringsIn(object(record.microcompactMetadata).compactedToolIds) }];
    default:
      return record.type === 'progress' || bookkeeping.has(string(record.type) ?? '') ? [] : undefined;
  }
}

/** Undefined for a record of an unknown kind or shape. */
export function entryOf(value: unknown): Entry | undefined {
  const record = object(value);
  const data = object(record.data);
  // Older versions copy a subagent's records into its parent's transcript.
  const isCopy = record.type === 'progress' && data.type === 'agent_progress';
  const own = isCopy ? object(data.message) : record;
  const happenings = happeningsOf(own);
  const agent =
    isCopy || record.isSidechain === true ? (string((isCopy ? data : record).agentId) ?? 'subagent') : undefined;
  return (
    happenings && {
      uuid: string(own.uuid),
      session: string(record.sessionId),
      agent,
      cwd: string(record.cwd),
      happenings,
    }
  );
}
