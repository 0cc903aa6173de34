// The mod's child: JSON lines on stdio, for as long as stdin is open.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Conversation, FromChild, ToChild } from '../../plugin/hooks/protocol.ts';
import { lifetime } from '../digest/outline/tree/lifetime.ts';
import { logFault, messageOf } from '../store/log.ts';
import { parseIfWhole } from '../store/private-files.ts';
import { removeCopies } from './failures/copies.ts';
import { handlers, type Mod } from './requests.ts';

const send = (message: FromChild): void => void process.stdout.write(`${JSON.stringify(message)}\n`);

/** By request: what waits for the mod to serve it. */
const waiting = new Map<number, (served: unknown, failure?: string) => void>();

const sessions = new Set<string>();

function modOf(id: number, canServe: boolean): Mod {
  const use: Mod['use'] = (name, request) =>
    new Promise((resolve, reject) => {
      waiting.set(id, (served, failure) => (failure ? reject(new Error(failure)) : resolve(served as never)));
      send({ id, service: { name, request } });
    });
  return {
    tell: (notice) => send({ id, notice }),
    needs: (waitMs) => send({ id, waitMs }),
    use: canServe ? use : undefined,
  };
}

async function receive(message: ToChild): Promise<void> {
  const { id } = message;
  if ('served' in message) return waiting.get(id)?.(message.served, message.failure);
  try {
    sessions.add((message.request as { conversation: Conversation }).conversation.sessionId);
    send({ id, reply: await handlers[message.name](message.request as never, modOf(id, message.canServe)) });
  } catch (error) {
    logFault(messageOf(error));
    send({ id, reply: null, notice: `skim left a result unchanged: ${messageOf(error)}` });
  } finally {
    waiting.delete(id);
  }
}

export async function serve(): Promise<number> {
  let isHeld = false;
  const leave = () => {
    sessions.forEach(removeCopies);
    process.exit(0);
  };
  process.on('SIGTERM', leave);
  const lines = createInterface({ input: process.stdin }).on('line', (line) => {
    const message = parseIfWhole<ToChild>(line);
    if (typeof message?.id !== 'number') return;
    isHeld ||= 'canServe' in message && message.canServe;
    lifetime.isLong = isHeld;
    void receive(message);
  });
  await once(lines, 'close');
  // Claude Code is gone, and nobody waits for what is under way.
  if (isHeld) setTimeout(leave, 200).unref();
  if (isHeld) sessions.forEach(removeCopies);
  return 0;
}
