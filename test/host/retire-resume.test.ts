import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bash, claudes, drive, hasNoClaude, read, write } from './support/claude.ts';
import {
  cached,
  compact,
  contentOf,
  history,
  homeWith,
  resultsIn,
  retiredIn,
  summariesIn,
  transcriptIn,
} from './support/history.ts';
import { originalIn } from './support/project.ts';
import { hasNoTerminal, openTerminal } from './support/terminal.ts';

const allow = ['Bash(sh build.sh:*)', 'Edit', 'Write'];
const args = ['--continue'];

describe.skipIf(hasNoClaude)('across a resume', () => {
  test.each(['newest', 'firstMods'])('two retirements leave parallel calls in order on %s', async (version) => {
    const { cwd, file } = history();
    const common = { claude: claudes[version], cwd, allow, home: homeWith({ retire_after_turns: 2 }) };
    const round = (lines) => [
      [file('GUIDE.md'), bash(`sh build.sh ${lines} 0`), file('logo.png')],
      bash('sh build.sh 1 0'),
      'ONE',
    ];
    await drive({ ...common, turns: round(90) });
    await drive({ ...common, args, prompt: compact });
    const before = (await drive({ ...common, args, turns: round(95) })).requests.at(-1);
    await drive({ ...common, args, prompt: compact });
    const [after] = (await drive({ ...common, args })).requests;

    const calls = (request) => contentOf(request).flatMap(({ id, tool_use_id }) => id ?? tool_use_id ?? []);
    expect(calls(after)).toEqual(calls(before));
    expect(calls(after)).toHaveLength(16);
    // 2.1.296 follows a kept result back to the history from before the compaction.
    const retired = resultsIn(after).filter((text) => text.includes(' of old '));
    expect(retired).toHaveLength(version === 'newest' ? 2 : 0);
  });

  test('retired results stay retired, their originals open, and the Write guard holds', async () => {
    const { cwd, names, turns } = history();
    const common = { cwd, allow, home: homeWith() };
    const first = await drive({ ...common, turns });
    const compacted = await drive({ ...common, args, prompt: compact });
    expect(compacted.requests).toEqual([]);

    const rates = join(cwd, 'src/rates.ts');
    const { requests } = await drive({ ...common, args, prompt: 'second' });
    expect(retiredIn(requests[0], names)).toEqual(['rates', 'build']);
    const kept = (request) => resultsIn(request).slice(2);
    expect(kept(requests[0])).toEqual(kept(first.requests.at(-1)));
    expect(contentOf(requests[0]).map((block) => block.text)).toEqual(expect.arrayContaining(['go', 'ONE', 'second']));

    const back = read(originalIn(resultsIn(requests[0])[1]));
    const { results } = await drive({
      ...common,
      args,
      turns: [back, write(rates, 'a'), read(rates), write(rates, 'b')],
    });
    expect(results[0].text).toContain('compiled module number 77 in 0 ms');
    expect(results[1].text).toContain('Not written: your Read of');
    expect(results[2].text).toContain('export function rate39(');
    expect(readFileSync(rates, 'utf8')).toBe('b');
  });
});

describe.skipIf(hasNoClaude)('a result that is already a digest', () => {
  test('keeps pointing at its true original', async () => {
    const { cwd, turns } = history();
    const common = { cwd, allow, home: homeWith({ retire_min_chars: 300 }) };
    const digested = [read(join(cwd, 'src/billing.ts')), bash('grep -rn discount src/billing.ts src/refunds.ts')];
    const { texts } = await drive({ ...common, allow: ['Bash', 'Edit'], turns: [...digested, ...turns] });
    await drive({ ...common, args, prompt: compact });
    const [map, search] = resultsIn((await drive({ ...common, args })).requests[0]);
    expect(map).toMatch(/^\[… \d+ lines of a digest of old Read output\]\n\[skim: Read a range/);
    expect(search).toMatch(/^\[… \d+ lines of a digest of old Bash output\]\n/);
    expect(originalIn(search)).toBe(originalIn(texts[1]));
  });
});

describe.skipIf(hasNoTerminal).each(['newest', 'firstMods'])('thrifty, after a long break, on %s', (version) => {
  async function resumed() {
    const { cwd, names, turns } = history();
    // So large a context never pays back while its cache is warm.
    const common = {
      claude: claudes[version],
      cwd,
      allow,
      home: homeWith({ presets: ['thrifty'] }),
      usage: cached(150_000),
    };
    // The digest of the last call puts the net on the screen, which shows that skim has looked at the conversation.
    await drive({ ...common, turns: turns.toSpliced(-1, 0, bash('sh build.sh 600 0')) });
    const transcript = transcriptIn(common.home);
    const earlier = (_, at) => `"timestamp":"${new Date(Date.parse(at) - 3 * 3_600_000).toISOString()}"`;
    writeFileSync(transcript, readFileSync(transcript, 'utf8').replace(/"timestamp":"([^"]+)"/g, earlier));
    const terminal = await openTerminal({
      ...common,
      args: ['--resume', basename(transcript, '.jsonl')],
      turns: ['TWO'],
    });
    await terminal.sees(/skim: \$\d\.\d\d ahead/);
    return { ...terminal, names };
  }

  async function sent({ press, sees, requests }) {
    await press('Enter');
    await sees(/TWO/);
    expect(summariesIn(requests)).toEqual([]);
    const request = requests.find(({ tools }) => tools?.length);
    expect(contentOf(request).map((block) => block.text)).toContain('where to?');
    return request;
  }

  test('retires at the first keystroke, and delivers the prompt whole', async () => {
    const terminal = await resumed();
    await terminal.type('w');
    await terminal.sees(/Retired 2 old results .*no cache was lost/);
    await terminal.type('here to?');
    await terminal.sees(/where to\?/);
    expect(retiredIn(await sent(terminal), terminal.names)).toEqual(['rates', 'build']);
  });

  test('delivers a prompt that is typed and sent before the retirement is over', async () => {
    const terminal = await resumed();
    for (const key of 'where to?') await terminal.type(key);
    const request = await sent(terminal);
    expect(resultsIn(request)).toHaveLength(terminal.names.length + 1);
  });
});
