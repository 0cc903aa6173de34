// The host counts a file that skim mapped as read, and would let a Write destroy lines that the agent never saw.
import type { LineRange } from '../facts/call.ts';
import type { Subject } from '../facts/subject.ts';
import { countLines, countNewlines } from '../facts/text.ts';
import type { Outcome } from './outcome.ts';
import type { World } from './world.ts';

export function guardWrite({ call, file }: Subject, world: World): Outcome | undefined {
  if (call.phase !== 'call' || call.tool !== 'Write') return undefined;
  const hidden = world.memory.of(call.agentId).files.get(file() ?? '')?.hidden;
  const content = hidden && world.readFile(file()!);
  if (!hidden || !content) return undefined;
  const last = countLines(content);
  const ranges: LineRange[] = countNewlines(content) + 1 === hidden.totalLines ? hidden.unread : [[1, last]];
  const unread = ranges.filter(([start]) => start <= last).map(([start, end]) => `${start}-${Math.min(end, last)}`);
  if (unread.length === 0) return undefined;
  return {
    action: 'redirect',
    rule: 'write-guard',
    text: `Not written: you have seen only a map of ${file()}, and this Write would replace lines that you have not read: ${unread.join(', ')}. Read them with offset and limit first, or use Edit.`,
  };
}
