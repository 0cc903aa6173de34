// What a call adds to the conversation's memory, and whether it goes back on a digest.
import { editors } from '../facts/aged.ts';
import { type Call, inputText, type LineRange } from '../facts/call.ts';
import { realPathOf } from '../facts/paths.ts';
import { isRanged, type Subject } from '../facts/subject.ts';
import { countNewlines } from '../facts/text.ts';
import { hashOf } from '../store/cache.ts';
import type { AgentMemory, Given, MemoryEvent } from '../store/memory.ts';
import { hasFailed, isSearch, placesIn } from './focus.ts';
import type { World } from './world.ts';

/** The same for calls that ask for the same, however they describe it. */
export function keyOf({ tool, input }: Call): string {
  const asked = Object.entries(input).filter(([name]) => name !== 'description' && name !== 'timeout');
  return hashOf([tool, JSON.stringify(asked.sort(([a], [b]) => (a < b ? -1 : 1)))]).slice(0, 16);
}

const justGiven = (call: Call, memory: AgentMemory): Given | undefined =>
  memory.fresh.size > 0 ? memory.fresh.get(keyOf(call)) : undefined;

export const isRepeated = ({ call, realFile }: Subject, memory: AgentMemory): boolean =>
  call.tool === 'Read' && !isRanged(call)
    ? memory.files.get(realFile())?.askedWhole === true
    : justGiven(call, memory) !== undefined;

/** The lines that a command has printed of a file of which a digest hid some. */
function reprinted({ call, command }: Subject, world: World) {
  const { files } = world.memory.of(call.agentId);
  const printed = files.size > 0 ? command()?.printed : undefined;
  const path = realPathOf(printed?.path ?? '');
  const hidden = files.get(path)?.hidden;
  const rows = hidden && world.readFile(path)?.split('\n');
  if (!printed || !rows || !call.result || call.result.cut) return undefined;
  const { range } = printed;
  // They may have been sent to a file.
  const isShown = call.result.text.includes(
    rows
      .slice(range[0] - 1, range[1])
      .join('\n')
      .trim(),
  );
  return isShown ? { hidden, read: { path, range, totalLines: rows.length } } : undefined;
}

const overlaps = (ranges: LineRange[] | undefined, [from, to]: LineRange = [0, 0]) =>
  ranges?.some(([start, end]) => start <= to && end >= from);

/** The digest that this call goes back on: by reading what it hid, by opening its original, or by asking again. */
export function regretOf(subject: Subject, world: World): Given | undefined {
  const { call, realFile } = subject;
  const memory = world.memory.of(call.agentId);
  if (editors.includes(call.tool)) return undefined;
  const view = call.tool === 'Read' ? memory.files.get(realFile()) : undefined;
  const printed = reprinted(subject, world);
  if (printed && overlaps(printed.hidden.unread, printed.read.range)) return printed.hidden.given;
  const isRetired = overlaps(view?.retired?.lines, call.result?.read?.range);
  const hidden = view?.hidden ?? (isRetired ? view?.retired : undefined);
  const names = memory.originals.size > 0 ? (JSON.stringify(call.input).match(/[\w-]{1,100}\.txt/g) ?? []) : [];
  return hidden?.given ?? names.map((name) => memory.originals.get(name)).find(Boolean) ?? justGiven(call, memory);
}

/** The lines of a Read are no longer seen, unless a later call shows them. */
export function retiredEvent({ call, realFile }: Subject, given: Given): MemoryEvent {
  const range = call.aged?.superseded ? undefined : call.result?.read?.range;
  return { type: 'retired', given, read: range && { path: realFile(), range } };
}

function addedLinesOf(call: Call): number {
  const edits = Array.isArray(call.input.edits) ? (call.input.edits as Call['input'][]) : [call.input];
  const linesOf = (input: Call['input'], name: string) => countNewlines(inputText({ ...call, input }, name) ?? '');
  return edits.reduce((sum, edit) => sum + linesOf(edit, 'new_string') - linesOf(edit, 'old_string'), 0);
}

/** What a call that has run leaves in memory, its own digest aside. */
export function* eventsOf(subject: Subject, world: World, digested: boolean): Generator<MemoryEvent> {
  const { call } = subject;
  const memory = world.memory.of(call.agentId);
  const { result, tool } = call;
  if (!result) return;
  if (editors.includes(tool)) {
    const path = subject.realFile();
    if (path && !result.failed) yield { type: 'edited', path, addedLines: addedLinesOf(call), whole: tool === 'Write' };
  } else if (tool === 'Read') {
    if (result.read && !digested)
      yield { type: 'read', path: subject.realFile(), ...result.read, whole: !isRanged(call) };
  } else {
    if (tool === 'Bash' && memory.fresh.size > 0) yield { type: 'ran' };
    const printed = digested ? undefined : reprinted(subject, world);
    if (printed) yield { type: 'read', ...printed.read, whole: false };
    const by = hasFailed(subject) ? 'failure' : isSearch(subject) ? 'search' : undefined;
    const places = by ? placesIn(subject, result.text) : {};
    if (by && Object.keys(places).length > 0) yield { type: 'pointed', by, places };
  }
}
