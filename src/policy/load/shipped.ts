// The policy files that come with skim.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { once } from '../../facts/once.ts';
import { packageFile } from '../../store/installed.ts';
import { namesIn } from '../../store/private-files.ts';
import { policyFilesIn, seedPath } from './sources.ts';

export const shippedDir = once(() => packageFile('policies'));

export const isKillSwitches = (file: string): boolean => basename(file) === 'kill-switches.yaml';

export const builtInFiles = (): string[] =>
  [...policyFilesIn(shippedDir()), ...policyFilesIn(join(shippedDir(), 'commands'))].sort();

export const presetNames = (): string[] =>
  namesIn(join(shippedDir(), 'presets')).map((name) => name.replace(/\.yaml$/, ''));

/** A preset is one file, or a folder of them. */
export function presetFiles(name: string): string[] {
  const path = join(shippedDir(), 'presets', name);
  const files = policyFilesIn(path);
  return files.length > 0 ? files : [`${path}.yaml`];
}

/** Listed once, so not for a process that must notice a new file. */
export const shippedFiles = once(() => [...builtInFiles(), ...presetNames().flatMap(presetFiles)]);

/** Run by the build. */
export async function writeSeed(): Promise<void> {
  const { compile } = await import('./compile.ts');
  const entries = shippedFiles().map((file) => {
    const text = readFileSync(file, 'utf8');
    const { policy, places, problems } = compile(text, 'policy');
    const kept = Object.entries(places).filter(([path]) => !path.startsWith('tests/'));
    return [text, { policy: { ...policy, tests: undefined }, places: Object.fromEntries(kept), problems }];
  });
  writeFileSync(seedPath, JSON.stringify(entries));
}
