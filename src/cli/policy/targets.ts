// Which policies the `policy` commands work on: those in force here, or the files and folders that they are given.
import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { type LoadOptions, loadPolicies, repoDir, userDir } from '../../policy/load/load.ts';
import { shippedDir, shippedFiles } from '../../policy/load/shipped.ts';
import { policyFilesIn } from '../../policy/load/sources.ts';
import type { Policies } from '../../policy/types.ts';
import { UsageError } from '../failure.ts';

export function filesAt(given: string): string[] {
  const path = resolve(given);
  if (!existsSync(path)) throw new UsageError(`${given}: there is no such file or folder`);
  if (!statSync(path).isDirectory()) return [path];
  const shipped = path.startsWith(shippedDir())
    ? shippedFiles().filter((file) => file.startsWith(join(path, sep)))
    : [];
  const files = [shipped, policyFilesIn(repoDir(path)), policyFilesIn(path)].find((found) => found.length > 0);
  if (!files) throw new UsageError(`${given}: it holds no .yaml or .yml file`);
  return files;
}

/** The layers that a file takes part in. One from anywhere else stands in for the repository's policy. */
function layersFor(file: string, all: string[]): [cwd: string, options: LoadOptions] {
  const dir = dirname(file);
  if (shippedFiles().includes(file)) {
    const [folder, preset] = relative(shippedDir(), file).split(sep);
    const presets = folder === 'presets' ? [preset!.replace(/\.yaml$/, '')] : [];
    return [process.cwd(), { repoFiles: [], withoutUser: true, presets }];
  }
  if (dir === userDir()) return [process.cwd(), { repoFiles: [] }];
  if (dir === repoDir(dirname(dir))) return [dirname(dir), { repoFiles: policyFilesIn(dir) }];
  return [process.cwd(), { repoFiles: all.filter((other) => dirname(other) === dir) }];
}

export interface Target {
  policies: Policies;
  /** The files asked for; with no paths, the repository's and the user's. */
  files: string[];
}

export async function targetsOf(paths: string[]): Promise<Target[]> {
  if (paths.length === 0) {
    const policies = await loadPolicies(process.cwd(), { trusted: true });
    const own = policies.sources.filter(({ layer }) => layer === 'repo' || layer === 'user');
    return [{ policies, files: own.map((source) => source.file) }];
  }
  const files = [...new Set(paths.flatMap(filesAt))];
  const targets = new Map<string, Target>();
  for (const file of files) {
    const [cwd, options] = layersFor(file, files);
    const key = JSON.stringify([cwd, options]);
    if (!targets.has(key))
      targets.set(key, { policies: await loadPolicies(cwd, { ...options, trusted: true }), files: [] });
    targets.get(key)!.files.push(file);
  }
  return [...targets.values()];
}

/** The policies as a call would meet them now, trust and all; or with the given files in the repository's place. */
export const policiesAt = async (paths: string[]): Promise<Policies> =>
  paths.length === 0 ? loadPolicies(process.cwd()) : (await targetsOf(paths))[0]!.policies;
