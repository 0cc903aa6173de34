import { describe, expect, test } from 'vitest';
import { Recording, replayed, source } from './recording.ts';

const clamp = `[{ id: cut, tool: Bash, command: build, action: digest, steps: [{ clamp: { over: 10, head: 2, tail: 2, errors: 0 } }] }]`;
const steps = (from) => Array.from({ length: 200 }, (_, n) => `step ${from + n} of the build went well`);
const log = [...steps(1), 'skipped loadUserPrefs in lib/prefs.go:412 (commit 9f3ab21), unusually', ...steps(201)].join(
  '\n',
);
const built = (before = new Recording()) => before.bash('./build', log);
const tripsOf = async (recording, rules = clamp) => (await replayed(recording.turn(), rules)).changes[0].trips;

describe("after a digest of a command's output", () => {
  test.each([
    ['an identifier', 'Bash', { command: 'grep -rn loadUserPrefs .' }],
    ['a path', 'Read', { file_path: '/repo/lib/prefs.go' }],
    ['a hash', 'Bash', { command: 'git show 9f3ab21' }],
    ["a search's plain word", 'Grep', { pattern: '\\bunusually' }],
  ])('%s that it hid brings the whole original back', async (_, tool, input) => {
    expect(await tripsOf(built().turn().call(tool, input))).toEqual([{ at: 2, chars: log.length }]);
  });

  test('so does a line number that it hid, in a file that the agent knew', async () => {
    const knowing = () => built(new Recording().prompt('See lib/prefs.go in this repo'));
    const readAt = (offset) => knowing().call('Read', { file_path: '/repo/lib/prefs.go', offset, limit: 10 });
    expect(await tripsOf(readAt(405))).toHaveLength(1);
    expect(await tripsOf(readAt(100))).toHaveLength(0);
  });

  test('it comes back once', async () => {
    expect(await tripsOf(built().bash('git show 9f3ab21', '').bash('rg loadUserPrefs', ''))).toHaveLength(1);
  });

  test('a name that the agent had from elsewhere is free', async () => {
    expect(await tripsOf(built(new Recording().prompt('Fix loadUserPrefs')).bash('rg loadUserPrefs', ''))).toEqual([]);
  });

  test('but not if it was only a part of a longer name', async () => {
    expect(
      await tripsOf(built(new Recording().prompt('Fix loadUserPrefsLater')).bash('rg loadUserPrefs', '')),
    ).toHaveLength(1);
  });

  test('nor if the agent only said it to itself', async () => {
    const recording = built().turn([{ type: 'thinking', thinking: 'Look at loadUserPrefs' }]);
    expect(await tripsOf(recording.bash('rg loadUserPrefs', ''))).toHaveLength(1);
  });

  test('prose is free', async () => {
    expect(await tripsOf(built().bash('git commit -m "Be unusually careful"', ''))).toEqual([]);
  });

  test('a rule that keeps costing more than it saves backs off', async () => {
    const recording = new Recording();
    for (const n of [1, 2, 3, 4, 5])
      recording.bash(`./build ${n}`, log.replace('9f3ab21', `9f3ab2${n}`)).bash(`git show 9f3ab2${n}`, '');
    expect((await replayed(recording.turn(), clamp, '{ regret_limit: 3 }')).changes).toHaveLength(3);
  });
});

describe('after a map', () => {
  const path = '/repo/rates.py';
  const mapped = (before = new Recording()) => before.read(path, source);
  const edit = (recording, n) =>
    recording.call('Edit', { file_path: path, old_string: `discount in step ${n}")`, new_string: 'x' });
  const trips = (recording) => tripsOf(recording, '[]');
  const changeIn = async (recording) => (await replayed(recording.turn())).changes[0];

  test('with no bodies, one range of 80 lines is charged at once', async () => {
    const { before, trips } = await changeIn(mapped());
    expect(trips).toMatchObject([{ at: 1, chars: Math.round((before * 80) / 960) }]);
  });

  test('the first Edit is covered by it, as is a second close by; one far away is another trip', async () => {
    expect(await trips(edit(edit(mapped(), 50), 52))).toHaveLength(1);
    expect(await trips(edit(edit(mapped(), 50), 90))).toMatchObject([{ at: 1 }, { at: 2 }]);
  });

  test('an Edit of a body that the map shows is free', async () => {
    const asked = () => mapped(new Recording().prompt('Why is rate_50 negative?'));
    expect(await trips(edit(asked(), 50))).toEqual([]);
    expect(await trips(edit(asked(), 90))).toHaveLength(1);
  });

  test('a Write is refused once, and the whole file is read', async () => {
    const { before, trips } = await changeIn(mapped().call('Write', { file_path: path, content: 'x'.repeat(900) }));
    expect(trips).toMatchObject([{ chars: before }, { writtenChars: 915 }]);
  });

  test('a repeat that the host answered with "unchanged" brings the whole file', async () => {
    const { before, trips } = await changeIn(
      mapped().call('Read', { file_path: path }, 'File unchanged', { type: 'file_unchanged' }),
    );
    expect(trips).toMatchObject([{ chars: before }]);
  });
});
