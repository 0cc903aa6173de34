// Later wins, but for the settings that add up, stick, or are the user's alone.
import type { PolicySettings } from '../../generated/policy.ts';
import { placeIn, type Problem, type Settings, type Source } from '../types.ts';

const precedence: Source['layer'][] = ['kill switches', 'built-in', 'preset', 'config', 'user', 'repo'];
const usersAlone = ['model', 'presets'];

/** The higher one of these is, the more skim stands aside. */
const isThreshold = (name: string): boolean => /^(min_|(read|grep|named|narrowed)_max_)/.test(name);

function standsAside(name: string, value: unknown, before: unknown): boolean {
  if (isThreshold(name)) return Number(value) >= Number(before);
  return (
    name === 'passthrough_globs' || name === 'disabled' || (name === 'capture_failures' && !value) || value === before
  );
}

export function mergeSettings(sources: Source[], trusted: boolean) {
  const settings: Record<string, unknown> & PolicySettings = {};
  const warnings: Problem[] = [];
  let withheld = false;
  for (const source of precedence.flatMap((layer) => sources.filter((one) => one.layer === layer))) {
    for (const [name, value] of Object.entries(source.policy.settings ?? {})) {
      if (source.layer === 'repo' && usersAlone.includes(name)) {
        warnings.push({ ...placeIn(source, 'settings', name), message: `"${name}" is ignored: only the user sets it` });
      } else if (source.layer === 'repo' && !trusted && !standsAside(name, value, settings[name])) withheld = true;
      else if (name === 'disabled') settings.disabled ||= value as boolean;
      else if (name === 'passthrough_globs' && source.layer !== 'config') {
        settings.passthrough_globs = [...new Set([...(settings.passthrough_globs ?? []), ...(value as string[])])];
      } else settings[name] = value;
    }
  }
  return { settings: settings as Settings, warnings, withheld };
}
