// Runs the built CLI, with the test's scratch HOME and no `claude` on PATH.
import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, writeTree } from './scratch.ts';

export const skimBin = join(import.meta.dirname, '..', '..', 'plugin', 'bin', 'skim');

/** A PATH on which there is only Node. */
export function nodeOnlyPath() {
  const dir = scratch();
  symlinkSync(process.execPath, join(dir, 'node'));
  return dir;
}

export function skim(args, { cwd = process.env.HOME, input = '', env = {} } = {}) {
  const options = {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: { HOME: process.env.HOME, TMPDIR: process.env.TMPDIR, PATH: nodeOnlyPath(), ...env },
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [skimBin, ...args], options);
  return { status, stdout, stderr };
}

/** Writes files into skim's folder under the test's HOME. */
export const inSkimHome = (files) => writeTree(join(process.env.HOME, '.claude', 'skim'), files);

/** A repository that holds `files`. */
export const repo = (files = {}) => scratch({ '.git/HEAD': '', ...files });

export const flood = (lines = 600) => Array.from({ length: lines }, (_, n) => `compiled module number ${n}\n`).join('');
