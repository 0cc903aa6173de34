import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch, writeTree } from '../support/scratch.ts';
import { bash, drive, hasNoClaude, plugin } from './support/claude.ts';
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
import { hasNoTerminal, openTerminal } from './support/terminal.ts';

const allow = ['Bash', 'Edit'];
const args = ['--continue'];

/** skim's plugin, with one piece of its wiring changed. */
function pluginWith(from, to) {
  const dir = scratch();
  for (const part of ['hooks', '.claude-plugin/plugin.json'])
    cpSync(join(plugin, part), join(dir, part), { recursive: true });
  symlinkSync(join(plugin, 'bin'), join(dir, 'bin'));
  const file = join(dir, 'hooks/register.ts');
  expect(readFileSync(file, 'utf8')).toContain(from);
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  return { plugins: [dir] };
}

const faults = {
  'no original can be saved': (home) => {
    const dir = join(transcriptIn(home).replace(/\.jsonl$/, ''), 'tool-results');
    rmSync(dir, { recursive: true, force: true });
    writeTree(dir, { '../tool-results': 'a file, where the folder should be' });
  },
  'a policy is broken': (home) => void writeTree(home, { '.claude/skim/policies/own.yaml': 'version: 1\nrules: 3' }),
  'Node is missing': () => ({ env: { PATH: scratch() } }),
  'its hook throws': () => pluginWith('e.messages,', 'e.messages.missing.rows,'),
  'its hook is skipped': () =>
    pluginWith("'session.compact', { instructions: retiring }", "'session.compact', { instructions: 'x' }"),
};

describe.skipIf(hasNoClaude)('/skim compact', () => {
  test.each(Object.keys(faults))('changes nothing, pays for nothing and counts nothing when %s', async (fault) => {
    const { cwd, turns } = history();
    const common = { cwd, allow, home: homeWith() };
    const before = (await drive({ ...common, turns })).requests.at(-1);
    const failed = await drive({ ...common, args, prompt: compact, ...faults[fault](common.home) });
    expect(failed.requests).toEqual([]);
    expect(JSON.parse(failed.stdout).result).toMatch(/Nothing was retired|broken-policy/);
    const { requests } = await drive({ ...common, args, plugins: [] });
    expect(resultsIn(requests[0])).toEqual(resultsIn(before));
    const stats = await drive({ cwd, home: common.home, prompt: '/skim stats --json' });
    expect(stats.stdout).not.toContain('aged-');
  });

  test('is counted in the stats when it stands', async () => {
    const { cwd, turns } = history();
    const common = { cwd, allow, home: homeWith() };
    await drive({ ...common, turns });
    await drive({ ...common, args, prompt: compact });
    const { stdout } = await drive({ ...common, prompt: '/skim stats --json' });
    expect(stdout).toMatch(/aged-result[^]*aged-command|aged-command[^]*aged-result/);
  });

  test('says why, when there is nothing to retire', async () => {
    const common = { cwd: history().cwd, allow, home: homeWith() };
    await drive({ ...common, turns: [bash('sh build.sh 100 0')] });
    const { stdout, requests } = await drive({ ...common, args, prompt: '/skim compact' });
    expect(JSON.parse(stdout).result).toContain('Nothing to retire. The larger results stay by aged-recent (1).');
    expect(requests).toEqual([]);
  });

  test("leaves Claude Code's own /compact as it is", async () => {
    const { cwd, turns } = history();
    const common = { cwd, allow, home: homeWith({ presets: ['thrifty'] }) };
    await drive({ ...common, turns });
    const { requests } = await drive({ ...common, args, prompt: '/compact', turns: ['<summary>So far.</summary>'] });
    expect(summariesIn(requests)).toHaveLength(1);
    expect(resultsIn((await drive({ ...common, args })).requests[0]).join()).not.toContain(' of old ');
  });

  test("keeps Claude Code's summary, and what came with it", async () => {
    const { cwd, turns } = history();
    const common = { cwd, allow, home: homeWith() };
    await drive({ ...common, turns });
    await drive({ ...common, args, prompt: '/compact', turns: ['<summary>So far.</summary>'] });
    const builds = [91, 1, 2, 3].map((lines) => bash(`sh build.sh ${lines} 0`));
    const before = (await drive({ ...common, args, turns: builds })).requests.at(-1);
    await drive({ ...common, args, prompt: compact });
    const [after] = (await drive({ ...common, args })).requests;
    const texts = (request) => contentOf(request).flatMap((block) => block.text ?? []);
    expect(resultsIn(after)[0]).toContain(' of old ');
    expect(texts(before).join()).toContain('So far.');
    expect(texts(after)).toEqual(expect.arrayContaining(texts(before)));
  });
});

describe.skipIf(hasNoTerminal)('thrifty', () => {
  test('keeps a prompt that was typed while a tool ran, and delivers one typed during the last answer', async () => {
    const { cwd, names, turns } = history();
    const typing = (words, turn) => async () => {
      await terminal.say(words, new RegExp(words));
      return turn;
    };
    const script = turns.with(1, typing('mind the rounding', turns[1])).with(-1, typing('and then?', 'ONE'));
    const home = homeWith({ presets: ['thrifty'] });
    const terminal = await openTerminal({ cwd, allow, home, usage: cached(6000), turns: [...script, 'TWO', 'THREE'] });
    await terminal.say('first', /TWO/);
    // A queued prompt starts its turn at once, so the retirement may come after either answer.
    await terminal.sees(/Retired \d old result/);
    await terminal.say('third', /THREE/);
    const last = terminal.requests.findLast((request) => request.tools?.length);
    expect(summariesIn(terminal.requests)).toEqual([]);
    expect(retiredIn(last, names)).toEqual(['rates']);
    expect(JSON.stringify(contentOf(last))).toMatch(/mind the rounding[^]*ONE[^]*and then\?/);
  });

  test('leaves a warm cache alone when the rewrite would not pay', async () => {
    const { cwd, names, turns } = history();
    const home = homeWith({ presets: ['thrifty'] });
    const terminal = await openTerminal({ cwd, allow, home, usage: cached(150_000), turns: [...turns, 'TWO'] });
    await terminal.say('first', /ONE/);
    expect(await terminal.say('second', /TWO/)).not.toMatch(/Retired|skim compact/);
    expect(retiredIn(terminal.requests.at(-1), names)).toEqual([]);
  });
});
