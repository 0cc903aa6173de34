// Each way into a conversation, as options for `drive`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { withOwnHooks } from '../../../src/host/install/hook-settings.ts';
import { scratch } from '../../support/scratch.ts';
import { claudes, plugin } from './claude.ts';

const handler = { type: 'command', command: 'node', args: [join(plugin, 'bin', 'skim'), 'hook'] };

export const routes = {
  'the mod': { claude: claudes.newest, hooks: false },
  'the mod on 2.1.296': { claude: claudes.firstMods, hooks: false },
  'command hooks': { claude: claudes.newest, hooks: true },
  'command hooks on 2.1.240': { claude: claudes.noMods, hooks: true },
};

/** `settings` are Claude Code's, and `config` is skim's. */
export function via(route, { settings = {}, config = {} } = {}) {
  const { claude, hooks } = routes[route];
  const home = scratch({
    '.claude/settings.json': JSON.stringify(hooks ? withOwnHooks(settings, handler) : settings),
    '.claude/skim/config.json': JSON.stringify(config),
  });
  return { claude, home, plugins: hooks ? [] : [plugin] };
}

export const grep = (pattern, more = {}) => ({ name: 'Grep', input: { pattern, output_mode: 'content', ...more } });

/** With these arguments, standard output holds what hooks tell the user. */
export const streamed = ['--output-format', 'stream-json', '--verbose'];

/** Command hooks read the prompt from the transcript, which is written a moment late; the scripted model takes no time. */
export const afterPromptIsSaved = (home, call) => async () => {
  const dir = join(home, '.claude', 'projects');
  const transcripts = () => readdirSync(dir, { recursive: true }).filter((name) => name.endsWith('.jsonl'));
  const hasPrompt = (name) => readFileSync(join(dir, name), 'utf8').includes('"role":"user"');
  await vi.waitFor(() => expect(transcripts().some(hasPrompt)).toBe(true), { timeout: 30_000 });
  return call;
};
