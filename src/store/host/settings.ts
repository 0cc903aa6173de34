// Claude Code's settings, as far as they are in files.
import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { ancestorsOf } from '../../facts/paths.ts';
import { claudeDir } from '../home.ts';
import { messageOf } from '../log.ts';
import { namesIn, readIfPresent } from '../private-files.ts';
import { readText } from '../read-text.ts';

export interface HookHandler {
  type: string;
  command?: string;
  args?: string[];
  timeout?: number;
}

export interface HookGroup {
  matcher?: string;
  hooks?: HookHandler[];
}

export interface HostSettings {
  permissions?: { deny?: string[]; ask?: string[] };
  hooks?: Record<string, HookGroup[]>;
  enabledPlugins?: Record<string, unknown>;
  disableAllHooks?: boolean;
}

export const userSettingsPath = (): string => join(claudeDir(), 'settings.json');

export const isOwnHook = (handler: HookHandler): boolean =>
  /[/\\]bin[/\\]skim['"]? hook$/.test([handler?.command, handler?.args ?? []].flat().join(' '));

/** Empty if the file is absent. Throws, naming the file, if it is anything but a JSON object. */
export function readSettings<T = HostSettings>(path: string): T {
  try {
    const value: unknown = JSON.parse(readIfPresent(path)?.trim() || '{}');
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as T;
    throw new Error('it must hold one JSON object');
  } catch (cause) {
    throw new Error(`${path} cannot be used: ${messageOf(cause)}`, { cause });
  }
}

const managedDirs: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

function managedFiles(): string[] {
  const dir = process.env.CLAUDE_CODE_MANAGED_SETTINGS_PATH || (managedDirs[process.platform] ?? '/etc/claude-code');
  const dropIns = join(dir, 'managed-settings.d');
  const names = namesIn(dropIns);
  return [
    join(dir, 'managed-settings.json'),
    ...names.filter((name) => name.endsWith('.json')).map((name) => join(dropIns, name)),
    join(claudeDir(), 'remote-settings.json'),
  ];
}

/** Whether an organisation's settings may be somewhere other than in a JSON file. */
export function mayHaveDeviceSettings(): boolean {
  if (process.platform !== 'darwin') return process.platform === 'win32';
  const profile = (user: string) => join('/Library/Managed Preferences', user, 'com.anthropic.claudecode.plist');
  return ['', userInfo().username].map(profile).some(existsSync);
}

/** Every folder that Claude Code could take for the project's, including the checkout that a worktree belongs to. */
export function projectDirs(cwd: string): string[] {
  const own = [cwd, process.env.CLAUDE_PROJECT_DIR || cwd].flatMap(ancestorsOf);
  const checkouts = own.flatMap((dir) => {
    const [, gitDir] = /^gitdir: (.+)/.exec(readText(join(dir, '.git')) ?? '') ?? [];
    return gitDir ? ancestorsOf(resolve(dir, gitDir)) : [];
  });
  return [...new Set([...own, ...checkouts])];
}

/** All that may apply in a folder, and perhaps more. Throws if one of the files is broken. */
export function settingsAround(cwd: string): HostSettings[] {
  const inProject = (dir: string) => ['settings.json', 'settings.local.json'].map((name) => join(dir, '.claude', name));
  const files = new Set([userSettingsPath(), ...projectDirs(cwd).flatMap(inProject), ...managedFiles()]);
  return [...files].filter(existsSync).map((file) => readSettings(file));
}
