import { readStdin } from '../stdin.ts';
import { conclude, type Ending } from './conclude.ts';
import { Intake } from './intake.ts';
import { openJob, type Request } from './job.ts';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Ctrl-C reaches the writer too, which has this long for its last words. */
const graceMs = 500;

/** Digests standard input. After an interrupt it digests what has arrived, and then dies of that signal. */
export async function digestStdin(request: Omit<Request, 'route'>, ending: Ending): Promise<number> {
  const intake = new Intake(await openJob({ ...request, route: 'pipe' }));
  let caught: NodeJS.Signals | undefined;
  let isOver = false;
  await new Promise((resolve, reject) => {
    const onSignal = (signal: NodeJS.Signals) => {
      caught = signal;
      setTimeout(resolve, graceMs);
    };
    if (!intake.isPassing) for (const signal of signals) process.on(signal, onSignal);
    readStdin((chunk) => !isOver && intake.add(chunk)).then(resolve, reject);
  });
  isOver = true;
  for (const signal of signals) process.removeAllListeners(signal);
  await conclude(intake, { ...ending, notices: caught && `Interrupted by ${caught}` });
  if (caught) process.kill(process.pid, caught);
  return 0;
}
