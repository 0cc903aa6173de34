// The user's settings.json, changed without disturbing the rest of it.
import { chmodSync, statSync } from 'node:fs';
import { realPathOf } from '../../facts/paths.ts';
import { type HostSettings, readSettings, userSettingsPath } from '../../store/host/settings.ts';
import { readIfPresent, writePrivate } from '../../store/private-files.ts';
import { isRecord } from '../hooks/payload.ts';

/** Throws if the file is broken, since writing it again would lose what the user meant. */
export function openSettings(): { path: string; settings: HostSettings; write: (wanted: HostSettings) => void } {
  const path = userSettingsPath();
  const settings = readSettings(path);
  const { hooks = {} } = settings;
  if (!isRecord(hooks) || !Object.values(hooks).every(Array.isArray))
    throw new Error(`${path} cannot be used: "hooks" must be an object with a list for each event`);

  function write(wanted: HostSettings): void {
    const before = readIfPresent(path) ?? '';
    const text = `${JSON.stringify(wanted, null, /^[ \t]+(?=")/m.exec(before)?.[0] ?? 2)}\n`;
    // It is often a link into a repository of dotfiles.
    const target = realPathOf(path);
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    writePrivate(target, before.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
    if (mode !== undefined) chmodSync(target, mode);
  }
  return { path, settings, write };
}
