import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Minimatch } from 'minimatch';

export const expandHome = (path: string): string => (/^~($|\/)/.test(path) ? homedir() + path.slice(1) : path);

const withSlashes = (path: string): string => path.replaceAll(sep, '/');

function nearestWith(name: string, dir: string): string | undefined {
  if (existsSync(join(dir, name))) return dir;
  return dirname(dir) === dir ? undefined : nearestWith(name, dirname(dir));
}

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
