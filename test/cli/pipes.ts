// Runs the built commands as a user's shell would.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const bin = fileURLToPath(new URL('../../plugin/bin', import.meta.url));

const optionsOf = (env) => ({
  cwd: process.env.HOME,
  env: { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}`, ...env },
});

export function call([program, ...args], input = '', env = {}) {
  const ran = spawnSync(program, args, { ...optionsOf(env), input, maxBuffer: 1 << 28 });
  return { bytes: ran.stdout, out: ran.stdout.toString(), err: ran.stderr.toString(), code: ran.status };
}

export const shell = (line, input, env) => call(['bash', '-c', line], input, env);

/** Starts a command in a process group of its own, as a terminal does. */
export function start([program, ...args]) {
  const child = spawn(program, args, { ...optionsOf(), detached: true });
  let out = '';
  child.stdout.on('data', (chunk) => (out += chunk));
  const ended = new Promise((resolve) => child.on('close', (code, signal) => resolve({ out, code, signal })));
  return { child, ended };
}

export const store = (...parts) => join(process.env.HOME, '.claude', 'skim', ...parts);

export const filesIn = (dir) => (existsSync(dir) ? readdirSync(dir).map((name) => join(dir, name)) : []);

export const textIn = (dir) =>
  filesIn(dir)
    .map((file) => readFileSync(file, 'utf8'))
    .join('');

export const originalIn = (out) => /^\[skim: .* in (.*)\]\n$/m.exec(out.slice(out.lastIndexOf('[skim: ')))[1];

export const steps = (count, from = 1) =>
  Array.from({ length: count }, (_, index) => `step ${from + index} of the build is done\n`).join('');
