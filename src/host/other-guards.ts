// Other hooks and mods may refuse a call or redact its result, and no verdict tells of them.
import { delimiter, join } from 'node:path';
import { claudeDir } from '../store/home.ts';
import { launchArguments } from '../store/host/launch.ts';
import { type HostSettings, isOwnHook, projectDirs, readSettings, settingsAround } from '../store/host/settings.ts';
import { namesIn } from '../store/private-files.ts';

function hooksInto(tool: string, { hooks }: HostSettings): boolean {
  const groups = [hooks?.PreToolUse ?? [], hooks?.PostToolUse ?? []].flat();
  return groups.some(
    ({ matcher = '', hooks: handlers = [] }) =>
      !handlers.every(isOwnHook) && (matcher === '*' || matcher.includes(tool) || new RegExp(matcher).test(tool)),
  );
}

function pluginDirs(cwd: string, settings: HostSettings[], args: string[]): string[] {
  type Registry = { plugins?: Record<string, { installPath: string }[]> };
  const { plugins = {} } = readSettings<Registry>(join(claudeDir(), 'plugins', 'installed_plugins.json'));
  const enabled = Object.entries(plugins).filter(([id]) => settings.some((one) => one.enabledPlugins?.[id]));
  const skills = [claudeDir(), ...projectDirs(cwd).map((dir) => join(dir, '.claude'))].map((dir) =>
    join(dir, 'skills'),
  );
  const words = args.flatMap((arg) => arg.split(/(?<=^--plugin-dir)=/));
  return [
    ...enabled.flatMap(([, installs]) => installs.map((install) => install.installPath)),
    ...skills.flatMap((dir) => namesIn(dir).map((name) => join(dir, name))),
    ...words.filter((_, index) => words[index - 1] === '--plugin-dir'),
    ...(process.env.CLAUDE_CODE_PLUGIN_DIRS?.split(delimiter) ?? []),
  ];
}

function pluginGuards(tool: string, dir: string): boolean {
  const manifest = readSettings<{ name?: string; hooks?: unknown }>(join(dir, '.claude-plugin', 'plugin.json'));
  const wiring = readSettings<HostSettings & { modules?: unknown }>(join(dir, 'hooks', 'hooks.json'));
  return manifest.name !== 'skim' && (Boolean(manifest.hooks ?? wiring.modules) || hooksInto(tool, wiring));
}

/** True also if that cannot be told. */
export function hasOtherGuards(tool: string, cwd: string, hostPid: number): boolean {
  try {
    const [settings, args = []] = [settingsAround(cwd), launchArguments(hostPid)];
    return (
      args.some((arg) => /^--(settings|agents?|plugin-url|input-format)\b/.test(arg)) ||
      settings.some((one) => hooksInto(tool, one)) ||
      pluginDirs(cwd, settings, args).some((dir) => pluginGuards(tool, dir))
    );
  } catch {
    return true;
  }
}
