import { describe, expect, test } from 'vitest';
import { resultOf } from '../../src/host/results.ts';

const filesOf = (files) => (path) => files[path];
const long = 'a line of output\n'.repeat(300);
const cutInTwo = `${long}\n... [9000 characters truncated] ...\n\n${long}`;

describe('a command', () => {
  const bash = (text, more = {}) => resultOf('Bash', {}, { text, ...more }, filesOf({}));

  test("that succeeded has the host's notices apart from its output", () => {
    const result = bash('built\nShell cwd was reset to /app', { result: { stdout: '\n\nbuilt\n' } });
    expect(result).toMatchObject({
      text: 'built',
      exitCode: 0,
      notices: 'Shell cwd was reset to /app',
      shownChars: 33,
    });
  });

  test.each([
    ['Exit code 2\nboom', { text: 'boom', exitCode: 2, partial: false, notices: '' }],
    ['Exit code 1\nboom\nShell cwd was reset to /app', { text: 'boom', notices: 'Shell cwd was reset to /app' }],
    ['Exit code 143\nCommand timed out after 2m\nboom', { text: 'boom', notices: 'Command timed out after 2m' }],
    ['Permission was denied', { text: 'Permission was denied', exitCode: undefined }],
    [`Exit code 1\n${cutInTwo}`, { partial: true }],
    ['Exit code 1\n... [9000 characters truncated] ...', { partial: false }],
  ])('that failed is taken apart: %#', (text, expected) =>
    expect(bash(text, { isError: true })).toMatchObject({ failed: true, ...expected }),
  );

  test.each([{ interrupted: true }, { backgroundTaskId: 'b1' }])('with %j is never digested', (record) =>
    expect(bash(long, { result: { stdout: long, ...record } }).isOpaque).toBe(true),
  );
});

describe('a preview', () => {
  const path = '/c/tool-results/call1.txt';
  const text = `<persisted-output>\nOutput too large (40KB). Full output saved to: ${path}\n\nPreview (first 2KB):\nstart\n...\n</persisted-output>\nA notice`;
  const preview = (saved, result, id) => resultOf('Bash', {}, { text, result }, filesOf({ [path]: saved }), id);

  test('gives way to the saved file, line for line', () =>
    expect(preview('\n\nstart\nend\n', { persistedOutputPath: path })).toMatchObject({
      text: '\n\nstart\nend\n',
      cut: true,
      savedAt: path,
      notices: 'A notice',
      shownChars: text.length,
    }));

  test('with no record is trusted only if its file bears the id of the call', () => {
    expect(preview('start\nend', undefined, 'call1').savedAt).toBe(path);
    expect(preview('start\nend', undefined, 'call2')).toMatchObject({ text, isOpaque: true });
  });

  test.each(['secret\nend', undefined])('stays if the file holds %j', (saved) =>
    expect(preview(saved, { persistedOutputPath: path })).toMatchObject({ text, isOpaque: true }),
  );
});

describe('a Read', () => {
  function read(content, { input = {}, disk, more = {}, after = '', shown = content } = {}) {
    const rows = shown.split('\n');
    const text = rows.map((row, index) => `${index + 1}\t${row}`).join('\n') + after;
    const file = { filePath: '/a', content, startLine: 1, numLines: rows.length, totalLines: rows.length, ...more };
    return resultOf('Read', input, { text, result: { file } }, filesOf({ '/a': disk }));
  }

  test.each(['a\nb\n', '1\ttabbed\n2\tnumbers', 'a\u2028 3\tb\r4\tc'])('of %j is the whole file', (content) =>
    expect(read(content)).toMatchObject({ text: content, cut: false, notices: '', read: { whole: true } }),
  );

  test('keeps what the host adds', () => expect(read('a', { after: '\n\n[Not UTF-8]' }).notices).toBe('[Not UTF-8]'));

  test('past the cap takes the file from disk, with its BOM and CRLF', () => {
    const disk = '\uFEFFa\r\nb\r\nc';
    expect(read('a\nb', { disk, more: { totalLines: 3 } })).toMatchObject({
      text: disk,
      cut: true,
      read: { range: [1, 2], totalLines: 3, whole: true },
    });
  });

  test('is opaque if the file has changed since, or the text has been redacted', () => {
    expect(read('a\nb', { disk: 'x\ny\nz', more: { totalLines: 3 } }).isOpaque).toBe(true);
    expect(read('token=123', { shown: 'token=***' }).isOpaque).toBe(true);
  });

  test('of a range says which lines it shows', () =>
    expect(read('a\nb', { input: { offset: 7 }, more: { startLine: 7, totalLines: 90 } }).read).toEqual({
      range: [7, 8],
      totalLines: 90,
      whole: false,
    }));

  test('of an image is opaque', () =>
    expect(resultOf('Read', {}, { text: '', result: { file: { base64: 'AA' } } }, filesOf({})).isOpaque).toBe(true));
});

test("Grep's notice of paging is kept apart", () =>
  expect(resultOf('Grep', {}, { text: 'a:1:x\n\n[Showing results with pagination]' }, filesOf({}))).toMatchObject({
    text: 'a:1:x',
    notices: '[Showing results with pagination]',
  }));

test.each(['mcp__logs__fetch', 'WebFetch'])(
  'an error of %s that the host has cut is not taken for all of it',
  (tool) => {
    expect(resultOf(tool, {}, { text: cutInTwo, isError: true }, filesOf({})).partial).toBe(true);
    expect(resultOf(tool, {}, { text: cutInTwo }, filesOf({})).partial).toBeUndefined();
  },
);
