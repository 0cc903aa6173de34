// Reads the tool results out of a conversation, and puts other texts in their places.
import type { Past, PastResult } from './protocol.ts';
import { textOf } from './results.ts';

/** A row of the conversation. Claude Code keeps one that has its `handle`, and builds any other anew. */
export interface Row {
  text: string;
  toolResults?: { tool_use_id: string; text: string; isError: boolean }[];
  handle?: string;
}

/** A message as it is sent, with the reminders, rules and queued prompts that no row shows. */
export interface Sent {
  role: string;
  content: readonly { type: string; [field: string]: unknown }[];
}

/** Claude Code lists no more rows than this. An answer made from such a list could drop the rows before it. */
export const mostRows = 4096;

const piecesOf = (text: string): string[] =>
  text
    .split(/(?<=<\/system-reminder>)/)
    .map((piece) => piece.trim())
    .filter(Boolean);

export function pastOf(rows: readonly Row[], sent: readonly Sent[]): Past {
  const rowsById = new Map(rows.flatMap((row) => row.toolResults?.map((own) => [own.tool_use_id, { row, own }]) ?? []));
  const calls = new Map<unknown, Pick<PastResult, 'tool' | 'input' | 'turn'>>();
  const past: Past = { turns: 0, results: [] };
  for (const { role, content } of sent) {
    if (role === 'assistant') past.turns++;
    // Nothing says which of a message's results a piece is kept with, so they share one list.
    const attached: string[] = [];
    for (const block of content) {
      const [call, stored] = [calls.get(block.tool_use_id), rowsById.get(String(block.tool_use_id))];
      if (block.type === 'tool_use') {
        calls.set(block.id, { tool: String(block.name), input: Object(block.input), turn: past.turns });
      } else if (call && stored) {
        const { tool_use_id: id, text, isError } = stored.own;
        const [whole, own] = [textOf(block.content)?.trim(), text.trim()];
        const isSame = whole?.startsWith(own) === true;
        attached.push(...piecesOf(isSame ? whole!.slice(own.length) : remindersIn(block.content)));
        const isAlone = stored.row.text === '' && stored.row.toolResults!.length === 1;
        past.results.push({ id, ...call, text, isError, isOpaque: !(isSame && isAlone), attached });
      } else if (role === 'user') {
        attached.push(...(block.type === 'text' ? piecesOf(String(block.text)) : [`[${block.type}]`]));
      }
    }
  }
  return past;
}

/** For a result that is not sent as it is stored, or that holds more than text. */
function remindersIn(content: unknown): string {
  const blocks = (Array.isArray(content) ? content : [{ text: content }]) as { text?: unknown }[];
  const text = blocks.map((block) => block.text ?? '').join('\n');
  return text.slice(text.search(/<system-reminder>|$/));
}

/** The same rows, with these results replaced. */
export function withTexts<T extends Row>(rows: readonly T[], texts: Map<string, string>): T[] {
  return rows.map((row) => {
    const { tool_use_id = '', isError } = row.toolResults?.[0] ?? {};
    const text = texts.get(tool_use_id);
    return text === undefined ? row : { ...row, handle: undefined, toolResults: [{ tool_use_id, text, isError }] };
  });
}
