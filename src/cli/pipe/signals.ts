// Gets each signal to the child exactly once. Ctrl-C goes to the whole process group, so the child has it already;
// `kill PID` reaches skim alone. Node cannot tell which it was, so an idle process in the group stands witness.
import { type ChildProcess, spawn } from 'node:child_process';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const verdictMs = 100;

/** It ends on any of the signals, and when skim does. */
const startWitness = (): ChildProcess =>
  spawn('/bin/sh', ['-c', 'trap exit INT TERM HUP QUIT; read line'], { stdio: ['pipe', 'ignore', 'ignore'] }).on(
    'error',
    () => {},
  );

/** Relays signals to `send` until the returned function is called. */
export function relaySignals(send: (signal: NodeJS.Signals) => void): () => void {
  let witness: ChildProcess | undefined = startWitness();
  const relay = (signal: NodeJS.Signals) => {
    const asked = witness;
    const judge = () => {
      if (!asked || !witness) return;
      // On Windows there is no witness, and the console tells every process.
      if (asked.pid === undefined) return void (process.platform === 'win32' || send(signal));
      if (asked.exitCode === null && asked.signalCode === null) send(signal);
      else if (asked === witness) witness = startWitness();
    };
    // On a busy machine the timer can be due before the witness's end has been collected.
    setTimeout(() => setImmediate(judge), verdictMs).unref();
  };
  for (const signal of signals) process.on(signal, relay);
  return () => {
    for (const signal of signals) process.off(signal, relay);
    witness?.stdin?.destroy();
    witness?.unref();
    witness = undefined;
  };
}
