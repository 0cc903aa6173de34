// A result is digested when its tool has run, alongside others, and replaced when it is stored, in order.
import { ask, type Host, settled, whenIdle } from './link.ts';
import type { Conversation, HostResult, ToolCall } from './protocol.ts';

interface Ran {
  conversation: () => Promise<Conversation>;
  call: ToolCall;
  /** It has no text yet if another plugin has answered in the tool's place. */
  result: Partial<HostResult>;
  digest?: string;
}

/** By the id of the call, until its result is stored. */
const waiting = new Map<string | undefined, Ran>();

async function digestOf(host: Host, ran: Ran, result: HostResult): Promise<string | undefined> {
  const [conversation] = await Promise.all([ran.conversation(), settled()]);
  return (await ask(host, 'after', { conversation, call: ran.call, result }, false))?.text;
}

export async function takeResult(host: Host, ran: Ran, floor: number): Promise<void> {
  const { call, result } = ran;
  const { text } = result;
  if (text === undefined) return void waiting.set(call.id, ran);
  // A "file unchanged" stub is small, but may point at a map; a preview is small however large its output.
  const isStandIn = Object(result.result).type === 'file_unchanged' || text.startsWith('<persisted-output>');
  if (text.length <= floor && !isStandIn) {
    const report = { call, result: { ...result, text }, isStored: true };
    return whenIdle(host, async () => ask(host, 'after', { ...report, conversation: await ran.conversation() }));
  }
  const digest = await digestOf(host, ran, { ...result, text });
  if (digest !== undefined) waiting.set(ran.call.id, { ...ran, digest });
}

/** The text of a result that holds nothing but text. */
export function textOf(content: unknown): string | undefined {
  if (typeof content === 'string') return content;
  const blocks = (Array.isArray(content) ? content : [{}]) as { type?: string; text?: string }[];
  return blocks.every((block) => block.type === 'text') ? blocks.map((block) => block.text).join('\n') : undefined;
}

/** What to store in place of a result's content, if anything. */
export async function replacementFor(host: Host, id: string, content: unknown): Promise<string | undefined> {
  const ran = waiting.get(id);
  if (!ran) return undefined;
  waiting.delete(id);
  const { call, digest, result } = ran;
  const text = textOf(content);
  if (result.text === undefined) return text === undefined ? undefined : digestOf(host, ran, { ...result, text });
  if (text?.startsWith(result.text)) return digest + text.slice(result.text.length);
  // Another plugin has changed the text, perhaps to redact it: that text is digested, and nothing else.
  await ask(host, 'withdraw', { conversation: await ran.conversation(), call });
  return text === undefined ? undefined : digestOf(host, ran, { text, isError: result.isError });
}
