import { shellWord } from '../../facts/text.ts';
import { messageOf } from '../../store/log.ts';
import { type Exit, runChild } from './child.ts';
import { conclude } from './conclude.ts';
import { Intake } from './intake.ts';
import { openJob, type Request } from './job.ts';
import { tell } from './output.ts';

function summaryOf({ code, signal }: Exit, seconds: number): string {
  const verdict = signal ? `Ended by ${signal}` : code === 0 ? 'Exit code 0' : 'Failed';
  return `${verdict} after ${seconds.toFixed(1)} s`;
}

/** Runs a command, digests its output and returns its exit code. `skim` keeps a log of every run; `slim` does not. */
export async function digestCommand(name: Request['name'], argv: string[], report?: boolean): Promise<number> {
  const isLogged = name === 'skim';
  const intake = new Intake(await openJob({ name, route: 'run', command: argv.map(shellWord).join(' ') }));
  try {
    if (isLogged && !intake.isPassing) intake.save();
  } catch (error) {
    intake.job?.world.report(messageOf(error));
    intake.pass();
  }

  const startedAt = process.uptime();
  const exit = await runChild(argv, intake);
  if (exit.refusal) {
    intake.spool.discard();
    const hint = exit.code === 127 && /\s/.test(argv[0]!) ? ". No shell reads it: for a line, use bash -c '…'" : '';
    tell(`${name}: ${argv[0]}: ${exit.refusal}${hint}`);
    return exit.code;
  }
  const notices = [
    isLogged && summaryOf(exit, process.uptime() - startedAt),
    exit.isLingering && !intake.isPassing && `A process left running still writes to ${intake.spool.path}`,
  ];
  await conclude(intake, {
    exitCode: exit.code,
    notices: notices.filter(Boolean).join('\n'),
    alwaysFramed: isLogged || exit.isLingering,
    reportAs: report ? name : undefined,
  });
  return exit.code;
}
