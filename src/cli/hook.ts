import { answer } from '../host/hooks/hook.ts';
import { logFault, messageOf } from '../store/log.ts';
import { print } from './pipe/output.ts';
import { isTerminal, readStdin } from './stdin.ts';

async function readInput(): Promise<string> {
  const pieces: Buffer[] = [];
  await readStdin((piece) => pieces.push(Buffer.from(piece)) > 0);
  return Buffer.concat(pieces).toString();
}

export default async function hook(): Promise<number> {
  process.removeAllListeners('uncaughtException').on('uncaughtException', (error) => {
    logFault(messageOf(error));
    process.exit(0);
  });
  if (isTerminal()) {
    console.error('skim hook reads a payload from Claude Code on standard input: `skim install` sets that up.');
    return 0;
  }
  const output = JSON.stringify(await answer(await readInput().catch(() => '')));
  if (output !== '{}') print(`${output}\n`);
  return 0;
}
