// Runs a command as a shell would, with its output going to an intake.
import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { errorCode } from '../../store/private-files.ts';
import { openChannel } from './channel.ts';
import type { Intake } from './intake.ts';
import { relaySignals } from './signals.ts';

export interface Exit {
  code: number;
  signal?: NodeJS.Signals;
  /** Why the command could not be started. */
  refusal?: string;
  /** Set if a process that the command left running still writes to the log. */
  isLingering?: boolean;
}

/** How long after the command's end its output may still arrive, from a `tee` of its own for example. */
const graceMs = 200;

function refused(error: unknown): Exit {
  const code = errorCode(error);
  if (code === 'ENOENT' || code === 'ERR_INVALID_ARG_VALUE') return { code: 127, refusal: 'command not found' };
  return { code: 126, refusal: code === 'EACCES' ? 'permission denied' : `cannot be run (${code})` };
}

const exitOf = (child: ChildProcess): Promise<Exit> =>
  new Promise((resolve) => {
    child.on('error', (error) => child.pid === undefined && resolve(refused(error)));
    child.on('exit', (code, signal) =>
      resolve(signal ? { code: 128 + constants.signals[signal], signal } : { code: code ?? 1 }),
    );
  });

/** Whether the streams end within the grace. */
const drained = (readers: Readable[]): Promise<boolean> =>
  new Promise((resolve) => {
    // What is already in the pipe is read between the timer and the immediate.
    const timer = setTimeout(() => setImmediate(resolve, false), graceMs);
    const check = () => {
      if (!readers.every((reader) => reader.destroyed)) return;
      clearTimeout(timer);
      resolve(true);
    };
    for (const reader of readers) reader.on('close', check);
    check();
  });

/** Where a lingering process's output goes: the log, or failing that, where it would have gone without skim. */
function sinkOf(intake: Intake): number | 'inherit' {
  try {
    if (intake.isPassing) return 'inherit';
    intake.save();
    return intake.spool.open();
  } catch {
    intake.pass();
    return 'inherit';
  }
}

export async function runChild([program = '', ...args]: string[], intake: Intake): Promise<Exit> {
  const readers: Readable[] = [];
  const stopReading = () => readers.forEach((reader) => reader.destroy());
  const take = (chunk: Buffer) => void (intake.add(chunk) || stopReading());
  const channel = intake.isPassing ? undefined : openChannel(take);
  const output = intake.isPassing ? 'inherit' : (channel?.writeEnd ?? 'pipe');
  if (channel) readers.push(channel.reader);

  let child: ChildProcess | undefined;
  const stopRelay = relaySignals((signal) => child?.kill(signal));
  try {
    child = spawn(program, args, { stdio: ['inherit', output, output] });
    if (channel) closeSync(channel.writeEnd);
    for (const stream of [child.stdout, child.stderr]) if (stream) readers.push(stream.on('data', take));
    const exit = await exitOf(child);
    if ((await drained(readers)) || !channel || channel.reader.destroyed) return exit;
    channel.handOver(sinkOf(intake));
    return { ...exit, isLingering: true };
  } catch (error) {
    if (child) throw error;
    return refused(error);
  } finally {
    stopRelay();
    stopReading();
  }
}
