import { Script } from 'node:vm';

const slot = Symbol.for('skim.job');
let script: Script | undefined;

/** Runs synchronous work and throws if it overruns. Nothing else can stop a regex that never finishes. */
export function withinTime<T>(ms: number, job: () => T): T {
  script ??= new Script(`globalThis[Symbol.for('skim.job')]()`);
  Reflect.set(globalThis, slot, job);
  try {
    return script.runInThisContext({ timeout: ms, displayErrors: false }) as T;
  } finally {
    Reflect.deleteProperty(globalThis, slot);
  }
}
