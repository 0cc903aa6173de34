import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Minimatch } from 'minimatch';

export const expandHome = (path: string): string => (/^~($|\/)/.test(path) ? homedir() + path.slice(1) : path);

const withSlashes = (path: string): string => path.replaceAll(sep, '/');

/** A folder and those above it, nearest first. */
export const ancestorsOf = (dir: string): string[] =>
  dirname(dir) === dir ? [dir] : [dir, ...ancestorsOf(dirname(dir))];

/** With links followed, if it exists. */
export const realPathOf = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);

const nearestWith = (name: string, from: string) => ancestorsOf(from).find((dir) => existsSync(join(dir, name)));

/** The root of the repository or worktree that `cwd` is in; outside of git, the nearest folder with a policy. */
export const rootOf = (cwd: string): string => nearestWith('.git', cwd) ?? nearestWith('.skim', cwd) ?? cwd;

/** A path from the root if it is inside it, else absolute. */
export function fromRoot(root: string, path: string): string {
  const inside = relative(root, path);
  return withSlashes(inside.split(sep)[0] === '..' || isAbsolute(inside) ? path : inside);
}

const compiled = new Map<string, Minimatch>();

export function matchesGlob(root: string, path: string, given: string): boolean {
  const glob = withSlashes(expandHome(given)).replace(/^\.\//, '').replace(/\/$/, '/**');
  if (!compiled.has(glob)) {
    const { Minimatch } = require('minimatch') as typeof import('minimatch');
    compiled.set(glob, new Minimatch(glob, { dot: true, nocase: true, nocomment: true, nonegate: true }));
  }
  const absolute = resolve(root, path);
  return compiled.get(glob)!.match(isAbsolute(glob) ? withSlashes(absolute) : fromRoot(root, absolute));
}
