import { parse, parseDocument } from 'yaml';
import { realPathOf } from '../facts/paths.ts';
import { settingNames } from '../generated/names.ts';
import { unknown } from '../policy/check/fault.ts';
import { compile } from '../policy/load/compile.ts';
import { loadPolicies } from '../policy/load/load.ts';
import { presetNames } from '../policy/load/shipped.ts';
import type { Settings } from '../policy/types.ts';
import { configPath } from '../store/home.ts';
import { readIfPresent, writePrivate } from '../store/private-files.ts';
import { UsageError } from './failure.ts';
import { shortPath } from './format.ts';
import { noteProblems } from './policy/problems.ts';
import { whyOff } from './why-off.ts';

function storedConfig(): Record<string, unknown> {
  try {
    const stored: unknown = parse(readIfPresent(configPath()) ?? '') ?? {};
    if (typeof stored !== 'object' || Array.isArray(stored)) throw new Error('it is no JSON object');
    return stored as Record<string, unknown>;
  } catch (cause) {
    throw new Error(`${shortPath(configPath())} was left as it is: ${(cause as Error).message.split('\n')[0]}`, {
      cause,
    });
  }
}

/** Writes one key to config.json and leaves the others. Undefined removes it. */
export function store(key: string, value: unknown): void {
  const [problem] = compile(JSON.stringify({ [key]: value }), 'config').problems;
  if (problem) throw new UsageError(problem.message);
  const text = `${JSON.stringify({ ...storedConfig(), [key]: value }, null, 2)}\n`;
  // The file may be a link into the user's dotfiles.
  writePrivate(realPathOf(configPath()), text);
}

/** A list is JSON, or one word an item. */
function valueOf(words: string[], current: unknown): unknown {
  const text = words.join(' ');
  if (Array.isArray(current) && !/^\[\s*(["\]]|[\w-]+\s*[,\]])/.test(text)) return words.filter(Boolean);
  if (typeof current === 'string' || current === null) return text;
  const document = parseDocument(text);
  return document.errors.length > 0 ? text : document.toJS();
}

function presetsIn(value: unknown): string[] {
  const names =
    String(value)
      .toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  const stray = names.find((name) => !presetNames().includes(name));
  if (stray) throw new UsageError(unknown('preset', stray, presetNames()));
  return names;
}

export default async function config(args: string[]): Promise<number> {
  if (args.join() === 'list' || args.join() === 'show') args.pop();
  const verb = ['get', 'set', 'unset'].includes(args[0] ?? '') ? args.shift() : undefined;
  const [key, ...words] = args;
  const policies = await loadPolicies(process.cwd());
  if (!key && verb) throw new UsageError(`${verb} needs the name of a setting`);
  if (verb && verb !== 'set' && words.length > 0) throw new UsageError(`${verb} takes only the name of a setting`);
  if (!key) {
    const rows = Object.entries(policies.settings).map(([name, value]) => {
      const setters = policies.sources.filter(
        ({ layer, policy }) => layer !== 'built-in' && name in (policy.settings ?? {}),
      );
      return [name.padEnd(22), JSON.stringify(value), ...setters.map(({ file }) => `(${shortPath(file)})`)].join(' ');
    });
    console.log(rows.join('\n'));
    return noteProblems(policies);
  }

  if (verb === 'unset' && (settingNames.includes(key) || key in storedConfig())) store(key, undefined);
  else if (!settingNames.includes(key)) throw new UsageError(unknown('setting', key, settingNames));
  else if (words.length > 0) {
    const value = valueOf(words, policies.settings[key as keyof Settings]);
    store(key, key === 'presets' ? presetsIn(value) : value);
  } else if (verb === 'set') throw new UsageError(`set needs a value for ${key}`);
  const now = await loadPolicies(process.cwd());
  console.log(JSON.stringify(now.settings[key as keyof Settings]) ?? 'removed');
  const why = key === 'model' && now.errors.length === 0 && whyOff(now);
  if (why) console.error(`skim is off here: ${why}`);
  return noteProblems(now);
}
