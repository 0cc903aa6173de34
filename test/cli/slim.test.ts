import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { call, filesIn, originalIn, steps, store } from './pipes.ts';

test.each([
  ['hi\n', 'hi\n'],
  ['hi', 'hi'],
  ['', ''],
  ['\x1b[31mred\x1b[0m \t\n', 'red\n'],
  ['a\r\n\r\n\r\n\r\nb\r\n', 'a\n\nb\n'],
  ['x\nx\n', 'x\nx\n'],
  ['x\nx\nx\n', 'x\n[… 2 identical]\n'],
  ['same\n'.repeat(900), 'same\n[… 899 identical]\n'],
  [steps(250), steps(250)],
])('cleaning alone needs no closing line and no original (%#)', (input, expected) => {
  expect(call(['slim'], input)).toMatchObject({ out: expected, err: '', code: 0 });
  expect(filesIn(store('runs'))).toEqual([]);
});

test('past 250 lines it keeps the head, the errors and the tail', () => {
  const input = `${steps(200)}error: no such table\n${steps(200, 201)}`;
  const { out } = call(['slim'], input);
  const closing = `[skim: all 401 lines in ${originalIn(out)}]\n`;
  expect(out).toBe(`${steps(60)}... (310 lines elided by slim)\nerror: no such table\n${steps(30, 371)}${closing}`);
  expect(readFileSync(originalIn(out), 'utf8')).toBe(input);
});

test("it passes a command's exit code on, and keeps no log", () => {
  expect(call(['slim', '--', 'sh', '-c', 'echo "a  "; echo b >&2; exit 3'])).toMatchObject({
    out: 'Exit code 3\na\nb\n',
    code: 3,
  });
  expect(filesIn(store('runs'))).toEqual([]);
});

test("options after the command's name are the command's", () => {
  expect(call(['slim', 'echo', '--report'])).toMatchObject({ out: '--report\n', err: '' });
});

test('--report', () => {
  expect(call(['slim', '--report'], 'abc      \n').err).toMatch(/^slim: 10 to 4 characters, 60% saved/);
  expect(call(['slim', '--report', '--', 'echo', 'hi']).err).toMatch(/^slim: 3 to 3 characters, 0% saved/);
});

test('help and wrong usage', () => {
  expect(call(['slim', '--help'])).toMatchObject({ code: 0, out: expect.stringContaining('--report') });
  expect(call(['slim', '--nope'])).toMatchObject({ code: 2, err: expect.stringContaining('--nope') });
});
