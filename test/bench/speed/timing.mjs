import { spawnSync } from 'node:child_process';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A command is stopped after this long, and a racer that has used it in all runs no more rounds. */
export const limitMs = 10_000;

function timeOf({ argv, input = '' }, options) {
  const startedAt = performance.now();
  const limits = { maxBuffer: 1 << 30, timeout: limitMs, killSignal: 'SIGKILL' };
  const { status, stderr, error } = spawnSync(argv[0], argv.slice(1), { ...options, ...limits, input });
  if (error?.code === 'ETIMEDOUT') return Infinity;
  if (status !== 0) throw new Error(`${argv.join(' ')} exited with ${status}: ${stderr}`);
  return performance.now() - startedAt;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * Each racer's median milliseconds. A racer gives the commands of one round. They take turns, so that a busy moment
 * slows them all alike.
 */
export function race(racers, rounds, options) {
  const times = Object.fromEntries(Object.keys(racers).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, commandsOf] of Object.entries(racers)) {
      if (sum(times[name]) < limitMs) times[name].push(sum(commandsOf(round).map((one) => timeOf(one, options))));
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}
