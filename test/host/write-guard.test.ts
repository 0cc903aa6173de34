import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bash, drive, hasNoClaude, read, write } from './support/claude.ts';
import { bigSource, project } from './support/project.ts';

const allow = ['Bash', 'Write', 'Edit'];

describe.skipIf(hasNoClaude)('after a map', () => {
  test('a Write is refused, naming the unread ranges, until they have been read', async () => {
    const cwd = project();
    const file = join(cwd, 'src/billing.ts');
    const overwrite = write(file, 'gone\n');
    const turns = [
      read(file),
      overwrite,
      read(file, { offset: 100, limit: 20 }),
      overwrite,
      read(file, { offset: 1, limit: 99 }),
      read(file, { offset: 120, limit: 900 }),
      overwrite,
    ];
    const { results } = await drive({ cwd, turns, allow });
    expect(results[1]).toMatchObject({ isError: true, text: expect.stringContaining('not read: 1-839.') });
    expect(results[3].text).toContain('not read: 1-99, 120-839.');
    expect(results[6].isError).toBe(false);
    expect(readFileSync(file, 'utf8')).toBe('gone\n');
  });

  test('the guard holds after a restart of the child and after a resume', async () => {
    const cwd = project();
    const file = join(cwd, 'src/billing.ts');
    const kill = bash(
      `for p in $(cat /proc/$CLAUDE_PID/task/*/children); do grep -qa serve /proc/$p/cmdline && [ $p != $$ ] && kill -9 $p && echo killed; done; true`,
    );
    const first = await drive({ cwd, turns: [read(file), kill, write(file, 'gone')], allow });
    expect(first.texts[1]).toBe('killed');
    expect(first.texts[2]).toContain('not read: 1-839.');
    const args = ['--resume', JSON.parse(first.stdout).session_id];
    const resumed = await drive({
      cwd,
      home: first.home,
      args,
      allow,
      turns: [read(file, { offset: 1, limit: 9 }), write(file, 'gone')],
    });
    expect(resumed.texts[1]).toContain('not read: 10-839.');
    expect(readFileSync(file, 'utf8')).toBe(bigSource());
  });

  test('the guard knows a file by any of its names', async () => {
    const cwd = project();
    symlinkSync('src', join(cwd, 'link'));
    const turns = [read('link/billing.ts'), write(join(cwd, 'src/billing.ts'), 'gone')];
    expect((await drive({ cwd, turns, allow })).texts[1]).toContain('not read: 1-839.');
  });

  test('a map of `cat` has the lines of the file and is guarded, until a command has shown them', async () => {
    const cwd = project({ 'rates.ts': `\n\n\n${bigSource('rate', 70)}` });
    const overwrite = write(join(cwd, 'rates.ts'), 'gone');
    const [first, hidden, rest] = ['1,99p rates.ts', '100,500p rates.ts > part', '100,500p rates.ts'].map((args) =>
      bash(`sed -n ${args}`),
    );
    const turns = [bash('cat rates.ts'), overwrite, first, hidden, overwrite, rest, overwrite];
    const { texts, results } = await drive({ cwd, turns, allow });
    expect(texts[0]).toMatch(/^4-9 export function rate0[^]*all 492 lines/m);
    expect(texts[1]).toContain('not read: 1-492.');
    expect(texts[4]).toContain('not read: 100-492.');
    expect(results[6].isError).toBe(false);
  });

  test('an Edit with text from the map applies, and the file then passes whole', async () => {
    const cwd = project({ 'src/billing.ts': bigSource().replaceAll('\n', '\r\n') });
    const file = join(cwd, 'src/billing.ts');
    const edit = ([map]) => {
      const body = [...map.text.matchAll(/^\d+\t(.*)$/gm)].map(([, line]) => line).join('\n');
      return { name: 'Edit', input: { file_path: file, old_string: body, new_string: '// removed' } };
    };
    const { results } = await drive({ cwd, prompt: 'Remove invoice57', turns: [read(file), edit, read(file)], allow });
    expect(results[1].isError).toBe(false);
    expect(results[2].text).toContain('400\t// removed');
    expect(results[2].text).not.toContain('invoice57');
  });
});
