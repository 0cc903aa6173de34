// The way to skim's Node process: started on demand, restarted if it dies, and left alone for a while if it keeps failing.
import { Child, Overrun, type Pipes, type Serve, type Timer } from './child.ts';
import type { FromChild, Requests, ToChild } from './protocol.ts';

export interface Host {
  /** Undefined if this Claude Code cannot hold a process. */
  open(): Promise<Pipes | undefined>;
  /** Runs the process once, and returns its output. */
  run(input: string): Promise<string>;
  serve: Serve;
  show(line: string): void;
  /** Differs once the file has changed. */
  stampOf(path: string): Promise<string>;
  after(ms: number, act: () => void): Timer;
}

const limitMs = 8000;
const failuresBeforePause = 3;
const pauseMs = 120_000;

let child: Promise<Child | undefined> | undefined;
let lastId = 0;
let failures = 0;
let pausedUntil = 0;
let latestFault: string | undefined;
const told = new Set<string>();

/** Faults of the process itself, which it cannot log. */
export const linkFault = (): string | undefined => latestFault;

let background: Promise<unknown> = Promise.resolve();

/** For a report that nobody waits for. The next call's question must not overtake it. */
export const inBackground = (work: Promise<unknown>): void =>
  void (background = Promise.allSettled([background, work]).then(() => {}));

let unsent: (() => Promise<unknown>)[] = [];
const idleMs = 500;

function sendUnsent(): void {
  for (const send of unsent) inBackground(background.then(send));
  unsent = [];
}

/** For a report that can wait until Claude Code is itself waiting, for the model or for a tool. */
export function whenIdle(host: Host, send: () => Promise<unknown>): void {
  if (unsent.push(send) === 1) host.after(idleMs, sendUnsent);
}

export function settled(): Promise<unknown> {
  sendUnsent();
  return background;
}

/** Starts the process if it is down. The result tells whether that one has died since. */
export function watchChild(host: Host): () => Promise<boolean> {
  const held = Date.now() < pausedUntil ? undefined : liveChild(host).catch(() => undefined);
  return async () => (await held)?.isAlive === false;
}

function tellOnce(host: Host, notice: string): void {
  if (!told.has(notice)) host.show(notice);
  told.add(notice);
}

async function liveChild(host: Host): Promise<Child | undefined> {
  const known = child;
  const held = await known?.catch(() => null);
  if (child === known && (!known || held === null || held?.isAlive === false)) {
    child = host.open().then((pipes) => pipes && new Child(pipes, host.after, (notice) => tellOnce(host, notice)));
  }
  return child;
}

async function runOnce(host: Host, message: ToChild): Promise<unknown> {
  const lines = (await host.run(`${JSON.stringify(message)}\n`)).split('\n').filter(Boolean);
  const answers = lines.map((line) => JSON.parse(line) as FromChild);
  for (const { notice } of answers) if (notice) tellOnce(host, notice);
  const reply = answers.find((answer) => answer.reply !== undefined)?.reply;
  if (reply === undefined) throw new Error('its process gave no answer');
  return reply;
}

async function attempt(host: Host, name: keyof Requests, request: unknown): Promise<unknown> {
  const held = await liveChild(host);
  const message = { id: ++lastId, name, request, canServe: held !== undefined };
  return held ? held.ask(message, limitMs, host.serve) : runOnce(host, message);
}

/** The reply, or undefined on any fault. With `retry`, a process that is found dead is replaced at once. */
export async function ask<Name extends keyof Requests>(
  host: Host,
  name: Name,
  request: Requests[Name][0],
  retry = true,
): Promise<Requests[Name][1] | undefined> {
  if (Date.now() < pausedUntil) return undefined;
  try {
    const reply = await attempt(host, name, request).catch((error) => {
      if (!retry || error instanceof Overrun) throw error;
      return attempt(host, name, request);
    });
    failures = 0;
    return (reply ?? undefined) as Requests[Name][1] | undefined;
  } catch (error) {
    if (++failures >= failuresBeforePause) pausedUntil = Date.now() + pauseMs;
    latestFault = error instanceof Error ? error.message : String(error);
    tellOnce(
      host,
      error instanceof Overrun
        ? `skim left a result unchanged: ${error.message}`
        : 'skim cannot reach its Node process (it needs Node 20.19 or later on PATH), so results pass unchanged. /skim says more.',
    );
    return undefined;
  }
}
