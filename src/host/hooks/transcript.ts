// What a payload leaves out, from the end of the conversation's transcript. None of it is stored.
import { statSync } from 'node:fs';
import type { Conversation } from '../../../plugin/hooks/protocol.ts';
import { promptTokens, usageOf } from '../../cost/usage.ts';
import { parseIfWhole } from '../../store/private-files.ts';
import { tailOf } from '../../store/tail.ts';

interface Row {
  type?: string;
  isMeta?: boolean;
  isSidechain?: boolean;
  isCompactSummary?: boolean;
  message?: { content?: string | { text?: string }[]; model?: string; usage?: unknown };
}

export type Latest = Pick<Conversation, 'prompt' | 'model' | 'contextTokens'>;

/** The larger tail is read only if the smaller holds no prompt. */
const tailBytes = [128 << 10, 8 << 20];

function latestIn(text: string): Latest {
  const latest: Latest = {};
  for (const line of text.split('\n').reverse()) {
    const isWanted = line.includes('"role":"user"')
      ? !line.includes('"type":"tool_result"')
      : !latest.contextTokens && line.includes('"usage"');
    const { type, message, ...row } = (isWanted && parseIfWhole<Row>(line)) || {};
    if (row.isMeta || row.isSidechain || row.isCompactSummary) continue;
    if (type === 'assistant' && message?.usage) {
      const contextTokens = promptTokens(usageOf(message.usage));
      if (contextTokens > 0) Object.assign(latest, { contextTokens, model: message.model });
    }
    const content = type === 'user' ? message?.content : undefined;
    const prompt = Array.isArray(content) ? content.flatMap((block) => block.text ?? []).join('\n') : content;
    if (prompt && !/^(<task-notification>|<local-command-|\[Request interrupted)/.test(prompt))
      return { ...latest, prompt };
  }
  return latest;
}

/** Empty if the transcript is not written yet, or cannot be read. */
export function latestOf(path: string): Latest {
  try {
    const stats = statSync(path);
    let latest: Latest = {};
    for (const bytes of stats.isFile() ? tailBytes : []) {
      latest = latestIn(tailOf(path, Math.max(0, stats.size - bytes))());
      if (latest.prompt || stats.size <= bytes) break;
    }
    return latest;
  } catch {
    return {};
  }
}
