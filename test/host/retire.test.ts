import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { claudes, read, write } from './support/claude.ts';
import { cached, contentOf, history, homeWith, resultsIn, retiredIn } from './support/history.ts';
import { originalIn } from './support/project.ts';
import { hasNoTerminal, openTerminal } from './support/terminal.ts';

const allow = ['Bash(sh build.sh:*)', 'Edit', 'Write'];

describe.skipIf(hasNoTerminal).each(['newest', 'firstMods'])('on the screen of %s', (version) => {
  const claude = claudes[version];

  test('/skim compact changes old results and nothing else, and an original comes back unasked', async () => {
    const { cwd, names, turns } = history();
    const back = () => read(originalIn(resultsIn(terminal.requests.at(-1))[1]));
    const overwrite = write(join(cwd, 'src/rates.ts'), 'gone');
    const terminal = await openTerminal({
      claude,
      cwd,
      allow,
      home: homeWith(),
      usage: cached(),
      turns: [...turns, 'TWO', back, overwrite, 'THREE'],
    });
    const { requests, results, say, sees } = terminal;
    expect(await terminal.screen()).not.toMatch(/skim:|skim compact/);
    await say('first', /ONE/);
    await sees(/\/skim compact frees \d+k tokens/);
    await say('second', /TWO/);
    const before = requests.at(-1);
    expect(retiredIn(before, names)).toEqual([]);

    await say('/skim compact', /Retired 2 old results and freed about \d+k tokens/);
    await sees(/skim: \$\d\.\d\d (ahead|behind)\s*$/m);
    expect(requests.at(-1)).toBe(before);
    await say('third', /THREE/);
    const after = requests[requests.indexOf(before) + 1];
    expect(retiredIn(after, names)).toEqual(['rates', 'build']);
    expect(JSON.stringify(after).length).toBeLessThan(JSON.stringify(before).length - 12_000);
    expect(contentOf(after).at(-1).text).toBe('third');

    const retired = new Map(
      contentOf(after).map((block) => [/ of old /.test(block.content) && block.tool_use_id, block]),
    );
    const expected = contentOf(before).map((block) =>
      retired.has(block.tool_use_id) ? retired.get(block.tool_use_id) : block,
    );
    expect(contentOf(after).slice(0, expected.length)).toEqual(expected);
    expect(JSON.stringify(expected)).toContain('Never rename a route.');
    expect([after.system, after.tools]).toEqual([before.system, before.tools]);

    const saved = originalIn(resultsIn(after)[1]);
    expect(readFileSync(saved, 'utf8')).toBe(results[1].text);
    expect(statSync(saved).mode & 0o777).toBe(0o600);
    expect(results.at(-2).text).toContain('compiled module number 77 in 0 ms');
    expect(results.at(-1).text).toMatch(/Not written: your Read of .*rates\.ts has been retired.*: 1-279\./);
  });

  test('thrifty retires after a turn when that soon pays back, and the next prompt arrives', async () => {
    const { cwd, names, turns } = history();
    const home = homeWith({ presets: ['thrifty'] });
    const { requests, say, sees } = await openTerminal({
      claude,
      cwd,
      allow,
      home,
      usage: cached(),
      turns: [...turns, 'TWO'],
    });
    await say('first', /ONE/);
    await sees(/Retired 2 old results/);
    await say('second', /TWO/);
    expect(requests).toHaveLength(turns.length + 1);
    expect(retiredIn(requests.at(-1), names)).toEqual(['rates', 'build']);
    expect(contentOf(requests.at(-1)).at(-1).text).toBe('second');
  });
});

describe.skipIf(hasNoTerminal)('on the screen', () => {
  test('a file that was read before can still be edited, on a model that must read first', async () => {
    const { cwd, turns } = history();
    const input = { file_path: join(cwd, 'src/fees.ts'), old_string: 'fee2(', new_string: 'two(' };
    const unread = { file_path: join(cwd, 'src/refunds.ts'), old_string: 'refund2(', new_string: 'two(' };
    const { requests, results, say } = await openTerminal({
      cwd,
      allow,
      home: homeWith(),
      args: ['--model', 'claude-opus-4-5'],
      turns: [...turns, { name: 'Edit', input }, { name: 'Edit', input: unread }, 'TWO'],
    });
    await say('first', /ONE/);
    await say('/skim compact', /Retired 2 old results/);
    await say('second', /TWO/);
    expect(results.slice(-2).map((result) => result.isError)).toEqual([false, true]);
    expect(resultsIn(requests.at(-1))).toHaveLength(turns.length + 1);
  });
});
