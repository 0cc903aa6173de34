// The changes that bring Claude Code's folder to an install, or back. Nothing is touched until all are known.
import { lstatSync, mkdirSync, readlinkSync, symlinkSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { realPathOf } from '../../facts/paths.ts';
import { shellWord } from '../../facts/text.ts';
import { claudeDir } from '../../store/home.ts';
import { type HookHandler, type HostSettings, readSettings } from '../../store/host/settings.ts';
import { pluginDir } from '../../store/installed.ts';
import { isAtLeast } from './claude.ts';
import { withoutOwnHooks, withOwnHooks } from './hook-settings.ts';
import { openSettings } from './settings-file.ts';

export interface Change {
  /** An imperative phrase, which the path ends. */
  what: string;
  path: string;
  make: () => void;
}

/** Claude Code loads a plugin that is in this folder, in place. */
export const linkPath = (): string => join(claudeDir(), 'skills', 'skim');

/** The id under which a marketplace's copy of skim is switched on. */
export const marketplaceId = ({ enabledPlugins }: HostSettings): string | undefined =>
  Object.entries(enabledPlugins ?? {}).find(([id, isOn]) => isOn && /^skim@(?!skills-dir$)/.test(id))?.[0];

export function linkState(): 'absent' | 'current' | 'stale' | 'foreign' {
  const stats = lstatSync(linkPath(), { throwIfNoEntry: false });
  if (!stats) return 'absent';
  if (!stats.isSymbolicLink()) return 'foreign';
  if (realPathOf(linkPath()) === realPathOf(pluginDir)) return 'current';
  const { name } = readSettings<{ name?: string }>(join(linkPath(), '.claude-plugin', 'plugin.json'));
  const isDangling = realPathOf(linkPath()) === linkPath();
  return name === 'skim' || (isDangling && basename(readlinkSync(linkPath())) === 'plugin') ? 'stale' : 'foreign';
}

function linkChanges(isWanted: boolean): Change[] {
  const [path, state] = [linkPath(), linkState()];
  if (state === 'foreign' && isWanted)
    throw new Error(`${path} is in the way and is not skim's: move it, then try again`);
  if (!isWanted)
    return state === 'current' || state === 'stale'
      ? [{ what: 'remove the link', path, make: () => unlinkSync(path) }]
      : [];
  const make = () => {
    if (state === 'stale') unlinkSync(path);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(pluginDir, path, 'junction');
  };
  return state === 'current' ? [] : [{ what: 'link the plugin from', path, make }];
}

/** A list of arguments needs no shell, but is known to work only from this version on. */
function handlerFor(version: string | undefined): HookHandler {
  const skim = join(pluginDir, 'bin', 'skim');
  const launch = isAtLeast(version ?? '0', '2.1.240')
    ? { command: 'node', args: [skim, 'hook'] }
    : { command: `node ${shellWord(skim)} hook` };
  return { type: 'command', ...launch, timeout: 60 };
}

/** With no route, the changes that remove skim. */
export function planFor(route?: 'mod' | 'hook', version?: string): { changes: Change[]; settings: HostSettings } {
  const { path, settings, write } = openSettings();
  const wanted = route === 'hook' ? withOwnHooks(settings, handlerFor(version)) : withoutOwnHooks(settings);
  const what = route === 'hook' ? "add skim's command hooks to" : "remove skim's command hooks from";
  const isSame = JSON.stringify(wanted) === JSON.stringify(settings);
  const link = linkChanges(route !== undefined && !marketplaceId(settings));
  return { settings, changes: [...link, ...(isSame ? [] : [{ what, path, make: () => write(wanted) }])] };
}
