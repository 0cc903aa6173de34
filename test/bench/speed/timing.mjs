import { spawnSync } from 'node:child_process';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of each command. They take turns, so that a busy moment slows them all alike. */
export function race(commands, rounds, shared) {
  const times = Object.fromEntries(Object.keys(commands).map((name) => [name, []]));
  for (let round = -1; round < rounds; round++) {
    for (const [name, command] of Object.entries(commands)) {
      const { argv, input = '' } = typeof command === 'function' ? command(round) : command;
      const startedAt = performance.now();
      const { status, stderr } = spawnSync(argv[0], argv.slice(1), { ...shared, input, maxBuffer: 1 << 30 });
      if (status !== 0) throw new Error(`${argv.join(' ')} exited with ${status}: ${stderr}`);
      if (round >= 0) times[name].push(performance.now() - startedAt);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}
