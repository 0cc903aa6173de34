// The policies in force for a folder. They are loaded again whenever one of their files has changed.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { rootOf } from '../../facts/paths.ts';
import { configPath, homePath, trustPath } from '../../store/home.ts';
import { placeIn, type Policies, type Problem, type Source } from '../types.ts';
import { layerRules } from './layers.ts';
import { mergeSettings } from './settings.ts';
import { builtInFiles, isKillSwitches, presetFiles, presetNames, shippedDir } from './shipped.ts';
import { policyFilesIn, readSource } from './sources.ts';

export interface LoadOptions {
  /** Presets on top of those that the user has switched on. */
  presets?: string[];
  /** Takes the repository's policy as trusted, to check or test it. */
  trusted?: boolean;
  /** Stands in for the repository's own policy files. */
  repoFiles?: string[];
  /** Leaves out config.json and the user's policies. */
  withoutUser?: boolean;
}

export const repoDir = (root: string): string => join(root, '.skim');
export const userDir = (): string => homePath('policies');

const readAll = (files: string[], layer: Source['layer']) => Promise.all(files.map((file) => readSource(file, layer)));

/** Words a problem with a name. The library that finds the nearest one is loaded only then. */
const unknown = async (kind: string, name: string, valid: string[]) =>
  (await import('../check/fault.ts')).unknown(kind, name, valid);

async function readPresets(user: Source[], extra: string[]): Promise<{ presets: Source[]; errors: Problem[] }> {
  const chooser = user.findLast((source) => source.policy.settings?.presets);
  const names = new Set([...extra, ...(chooser?.policy.settings?.presets ?? [])].map((name) => name.toLowerCase()));
  const presets: Source[] = [];
  const errors: Problem[] = [];
  for (const name of names) {
    if (presetNames().includes(name)) presets.push(...(await readAll(presetFiles(name), 'preset')));
    else {
      const message = await unknown('preset', name, presetNames());
      if (!chooser || extra.includes(name)) throw new Error(message);
      errors.push({ ...placeIn(chooser, 'settings', 'presets'), message });
    }
  }
  return { presets, errors };
}

async function read(root: string, options: LoadOptions): Promise<Policies> {
  const shipped = builtInFiles();
  const user = options.withoutUser
    ? []
    : [
        ...(await readAll([configPath()].filter(existsSync), 'config')),
        ...(await readAll(policyFilesIn(userDir()), 'user')),
      ];
  const repo = await readAll(options.repoFiles ?? policyFilesIn(repoDir(root)), 'repo');
  const { presets, errors } = await readPresets(user, options.presets ?? []);
  const sources = [
    ...(await readAll(shipped.filter(isKillSwitches), 'kill switches')),
    ...repo,
    ...user,
    ...presets,
    ...(await readAll(
      shipped.filter((file) => !isKillSwitches(file)),
      'built-in',
    )),
  ];

  const trusted = options.trusted || repo.length === 0 || (await import('./trust.ts')).isTrusted(root, repo);
  const merged = mergeSettings(sources, trusted);
  const layered = layerRules(sources, trusted);
  const warnings = merged.warnings;
  for (const { id, place } of layered.strays) {
    warnings.push({
      ...place,
      message: await unknown(
        'rule',
        id,
        layered.rules.map((rule) => rule.id),
      ),
    });
  }
  const broken = sources.flatMap(({ file, problems }) => problems.map((problem) => ({ file, ...problem })));
  return {
    root,
    sources,
    ownPaths: [
      ...new Set([
        repoDir(root),
        userDir(),
        configPath(),
        ...(repo.length > 0 ? [trustPath()] : []),
        ...[...user, ...repo].map(({ file }) => file),
      ]),
    ],
    rules: layered.rules,
    settings: merged.settings,
    errors: [...broken, ...errors, ...layered.errors],
    warnings,
    untrusted: merged.withheld || layered.withheld,
  };
}

function stampOf(paths: string[]): string {
  let stamp = '';
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    stamp += `${stats?.ino} ${stats?.size} ${stats?.ctimeMs},`;
  }
  return stamp;
}

let latest: { key: string; watched: string[]; stamp: string; policies: Policies } | undefined;

export async function loadPolicies(cwd: string, options: LoadOptions = {}): Promise<Policies> {
  const root = rootOf(cwd);
  const key = JSON.stringify([root, homePath(), options]);
  if (latest?.key === key && latest.stamp === stampOf(latest.watched)) return latest.policies;
  const startedAt = Date.now();
  const policies = await read(root, options);
  const files = policies.sources.map((source) => source.file);
  const watched = [...new Set([...policies.ownPaths, shippedDir(), join(shippedDir(), 'commands'), ...files])];
  // File times are coarse: a file that changed just now could change again unnoticed.
  const isSettled = (path: string) => (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0) < startedAt - 50;
  latest = watched.every(isSettled) ? { key, watched, stamp: stampOf(watched), policies } : undefined;
  return policies;
}
