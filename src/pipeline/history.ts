// What a call adds to the conversation's memory, and whether it goes back on a digest.
import { editors } from '../facts/aged.ts';
import { type Call, inputText } from '../facts/call.ts';
import { isRanged, type Subject } from '../facts/subject.ts';
import { countNewlines } from '../facts/text.ts';
import { hashOf } from '../store/cache.ts';
import type { AgentMemory, Given, MemoryEvent } from '../store/memory.ts';
import { isSearch, placesIn } from './focus.ts';

/** The same for calls that ask for the same, however they describe it. */
export function keyOf({ tool, input }: Call): string {
  const asked = Object.entries(input).filter(([name]) => name !== 'description' && name !== 'timeout');
  return hashOf([tool, JSON.stringify(asked.sort(([a], [b]) => (a < b ? -1 : 1)))]).slice(0, 16);
}

const justGiven = (call: Call, memory: AgentMemory): Given | undefined =>
  memory.fresh.size > 0 ? memory.fresh.get(keyOf(call)) : undefined;

export const isRepeated = ({ call, file }: Subject, memory: AgentMemory): boolean =>
  call.tool === 'Read' && !isRanged(call)
    ? memory.files.get(file() ?? '')?.askedWhole === true
    : justGiven(call, memory) !== undefined;

/** The digest that this call goes back on: by reading what it hid, by opening its original, or by asking again. */
export function regretOf({ call, file }: Subject, memory: AgentMemory): Given | undefined {
  if (editors.includes(call.tool)) return undefined;
  const view = call.tool === 'Read' ? memory.files.get(file() ?? '') : undefined;
  const [from = 0, to = 0] = call.result?.read?.range ?? [];
  const isRetired = view?.retired?.lines.some(([start, end]) => start <= to && end >= from);
  const hidden = view?.hidden ?? (isRetired ? view?.retired : undefined);
  const names = memory.originals.size > 0 ? (JSON.stringify(call.input).match(/[\w-]{1,100}\.txt/g) ?? []) : [];
  return hidden?.given ?? names.map((name) => memory.originals.get(name)).find(Boolean) ?? justGiven(call, memory);
}

/** The lines of a Read are no longer seen, unless a later call shows them. */
export function retiredEvent({ call, file }: Subject, given: Given): MemoryEvent {
  const range = call.aged?.superseded ? undefined : call.result?.read?.range;
  return { type: 'retired', given, read: range && { path: file()!, range } };
}

function addedLinesOf(call: Call): number {
  const edits = Array.isArray(call.input.edits) ? (call.input.edits as Call['input'][]) : [call.input];
  const linesOf = (input: Call['input'], name: string) => countNewlines(inputText({ ...call, input }, name) ?? '');
  return edits.reduce((sum, edit) => sum + linesOf(edit, 'new_string') - linesOf(edit, 'old_string'), 0);
}

/** What a call that has run leaves in memory, its own digest aside. */
export function* eventsOf(subject: Subject, memory: AgentMemory, digested: boolean): Generator<MemoryEvent> {
  const { call } = subject;
  const { result, tool } = call;
  if (!result) return;
  if (editors.includes(tool)) {
    const path = subject.file();
    if (path && !result.failed) yield { type: 'edited', path, addedLines: addedLinesOf(call), whole: tool === 'Write' };
  } else if (tool === 'Read') {
    if (result.read && !digested) yield { type: 'read', path: subject.file()!, ...result.read, whole: !isRanged(call) };
  } else {
    if (tool === 'Bash' && memory.fresh.size > 0) yield { type: 'ran' };
    const by = result.failed ? 'failure' : isSearch(subject) ? 'search' : undefined;
    const places = by ? placesIn(subject, result.text) : {};
    if (by && Object.keys(places).length > 0) yield { type: 'pointed', by, places };
  }
}
