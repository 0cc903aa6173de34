import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Memory } from '../../src/store/memory.ts';
import { StoredMemory } from '../../src/store/stored-memory.ts';

const path = '/app/a.ts';
const given = { rule: 'big-file', key: 'k', savedChars: 100 };
const mapped = (totalLines = 100) => ({
  type: 'digested',
  given,
  file: { path, totalLines, unread: [[1, totalLines]] },
});
const read = (range, totalLines = 100) => ({ type: 'read', path, range, totalLines, whole: false });
const edited = (addedLines, whole = false) => ({ type: 'edited', path, addedLines, whole });

const unreadIn = (memory, agent) => memory.of(agent).files.get(path)?.hidden?.unread;

function unreadAfter(events) {
  const memory = new Memory();
  for (const event of events) memory.add(undefined, event);
  return unreadIn(memory)
    ?.map((range) => range.join('-'))
    .join(' ');
}

test.each([
  ['a range is taken out', [read([20, 29])], '1-19 30-100'],
  ['ranges that overlap cover the file', [read([1, 60]), read([50, 100])], undefined],
  ['added lines may have moved the rest down', [read([20, 29]), edited(3)], '1-22 30-103'],
  ['removed lines may have moved it up', [read([20, 29]), edited(-3)], '1-19 27-100'],
  ['nothing is left past the new end', [edited(-3), read([1, 97], 97)], undefined],
  ['an edit keeps what was read', [read([1, 50]), edited(2), read([51, 102], 102)], undefined],
  ['a change of length from outside voids it', [read([1, 50]), read([51, 90], 90)], '1-50'],
  ['a Write leaves nothing unread', [edited(0, true)], undefined],
  ['nor does a map that was never shown', [{ type: 'withdrawn', key: 'k', path }], undefined],
])('after a map, %s', (_, events, unread) => expect(unreadAfter([mapped(), ...events])).toBe(unread));

test('no mix of reads and edits makes a line that was never seen count as read', () => {
  const step = fc.record({ isEdit: fc.boolean(), at: fc.nat(), span: fc.nat(15), written: fc.nat(6) });
  const holds = fc.property(fc.array(step, { maxLength: 25 }), (steps) => {
    const memory = new Memory();
    const seen = Array.from({ length: 60 }, () => false);
    memory.add(undefined, mapped(seen.length));
    for (const { isEdit, at, span, written } of steps) {
      const start = at % seen.length;
      const count = Math.min(span + 1, seen.length - start);
      const lines = Array.from({ length: isEdit ? written + 1 : count }, () => true);
      seen.splice(start, count, ...lines);
      memory.add(undefined, isEdit ? edited(lines.length - count) : read([start + 1, start + count], seen.length));
    }
    const unread = unreadIn(memory) ?? [];
    return seen.every((isSeen, row) => isSeen || unread.some(([from, to]) => from <= row + 1 && row + 1 <= to));
  });
  fc.assert(holds, { seed: 7, numRuns: 500 });
});

test('each agent has its own memory, which the processes of a conversation share', () => {
  const [one, other] = [new StoredMemory('session'), new StoredMemory('session')];
  one.add('agent', mapped());
  other.add('agent', read([1, 40]));
  expect(unreadIn(one.catchUp(), 'agent')).toEqual([[41, 100]]);
  expect(unreadIn(one)).toBeUndefined();
  expect(unreadIn(new StoredMemory('another').catchUp(), 'agent')).toBeUndefined();
});
