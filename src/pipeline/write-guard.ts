// The host counts a file that skim mapped as read, and would let a Write destroy lines that the agent never saw.
import type { LineRange } from '../facts/call.ts';
import { widened, without } from '../facts/ranges.ts';
import type { Subject } from '../facts/subject.ts';
import { countLines, countNewlines } from '../facts/text.ts';
import type { Outcome } from './outcome.ts';
import type { World } from './world.ts';

export function guardWrite({ call, file, realFile }: Subject, world: World): Outcome | undefined {
  if (call.phase !== 'call' || call.tool !== 'Write') return undefined;
  const { hidden, retired } = world.memory.of(call.agentId).files.get(realFile()) ?? {};
  const content = (hidden ?? retired) && world.readFile(file()!);
  if (!content) return undefined;
  const last = countLines(content);
  const isSameLength = !hidden || countNewlines(content) + 1 === hidden.totalLines;
  const mapped: LineRange[] = isSameLength ? (hidden?.unread ?? []) : [[1, last]];
  const gone = retired?.lines ?? [];
  const ranges = widened(
    [...gone.reduce(without, mapped), ...gone].sort(([a], [b]) => a - b),
    0,
  );
  const cause = hidden ? `you have seen only a map of ${file()}` : `your Read of ${file()} has been retired`;
  const unread = ranges.filter(([start]) => start <= last).map(([start, end]) => `${start}-${Math.min(end, last)}`);
  if (unread.length === 0) return undefined;
  return {
    action: 'redirect',
    rule: 'write-guard',
    text: `Not written: ${cause}, and this Write would replace lines that you ${hidden ? 'have not read' : 'no longer see'}: ${unread.join(', ')}. Read them with offset and limit first, or use Edit.`,
  };
}
