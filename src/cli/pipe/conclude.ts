// Once the output has ended: hands it to the pipeline and prints what comes back.
import type { Result } from '../../facts/call.ts';
import { successChars } from '../../facts/host-limits.ts';
import { once } from '../../facts/once.ts';
import { frame } from '../../pipeline/frame.ts';
import { handle } from '../../pipeline/handle.ts';
import type { Outcome } from '../../pipeline/outcome.ts';
import type { World } from '../../pipeline/world.ts';
import { sweepIfDue } from '../../store/sweep.ts';
import { Sampler } from './flood/sampler.ts';
import type { Intake } from './intake.ts';
import type { Job } from './job.ts';
import { print, tell } from './output.ts';

export interface Ending {
  exitCode?: number;
  /** Lines that follow the digest. */
  notices?: string;
  /** Set if output that passes is also to end with its log's path. */
  alwaysFramed?: boolean;
  /** The name under which to report the saving, if that is wanted. */
  reportAs?: string;
}

/** Larger output is sampled before the general digester sees it. */
const sampledBytes = 1_000_000;

/** What the rules see of the output, and how steps are run over it. */
async function viewOf(intake: Intake): Promise<Pick<Result, 'text' | 'totalChars' | 'totalLines'> & Partial<World>> {
  const { flood, size } = intake;
  if (size <= sampledBytes) return { text: intake.bytes.toString() };
  const { stepsOver } = await import('./flood/steps.ts');
  if (flood) {
    const sample = flood.sampler.finish();
    const text = [flood.opening, ...sample.lines.map((line) => line.text)].join('\n');
    return { text, totalChars: size, totalLines: sample.total, runSteps: stepsOver(() => sample, false) };
  }
  const sample = once(() => {
    const sampler = new Sampler();
    sampler.add(intake.bytes);
    return sampler.finish();
  });
  return { text: intake.bytes.toString(), runSteps: stepsOver(sample, true) };
}

async function decide(intake: Intake, { call, world }: Job, { exitCode, notices }: Ending) {
  const { spool } = intake;
  const { runSteps, text, totalChars, totalLines } = await viewOf(intake);
  const shownChars = totalChars ?? text.length;
  const result: Result = {
    text,
    totalChars,
    totalLines,
    shownChars,
    exitCode,
    notices,
    failed: Boolean(exitCode),
    cut: shownChars > successChars,
    savedBytes: spool.isShort ? spool.size : undefined,
  };
  const originalOf = () => ({ path: spool.path, save: () => intake.save() });
  return { result, outcome: await handle({ ...call, result }, { ...world, runSteps, originalOf }) };
}

/** Undefined if the bytes are to pass as they are. */
function textOf(intake: Intake, result: Result, outcome: Outcome, { alwaysFramed }: Ending): string | undefined {
  if (outcome.text !== undefined) {
    const isOpenEnded = !outcome.original && !result.text.endsWith('\n');
    return outcome.text === '' || isOpenEnded ? outcome.text : `${outcome.text}\n`;
  }
  const standsAside = outcome.why === 'fault' || intake.flood || intake.job?.world.policies.settings.dry_run;
  if (!alwaysFramed || standsAside) return undefined;
  return `${frame(result.text.replace(/\n$/, ''), result, intake.spool.path)}\n`;
}

function savingOf(before: number, after: number, rule: string | undefined): string {
  const percent = before === 0 ? 0 : Math.floor((1 - after / before) * 1000) / 10;
  return `${before} to ${after} characters, ${percent}% saved${rule ? ` (rule ${rule})` : ''}`;
}

export async function conclude(intake: Intake, ending: Ending): Promise<void> {
  let saving = `${intake.size} bytes passed unchanged`;
  if (intake.job && !intake.isPassing) {
    const { result, outcome } = await decide(intake, intake.job, ending);
    const text = textOf(intake, result, outcome, ending);
    if (text === undefined) intake.pass();
    else print(text);
    saving = savingOf(result.shownChars, text?.length ?? result.shownChars, outcome.rule);
  }
  if (ending.reportAs) tell(`${ending.reportAs}: ${saving}`);
  if (intake.spool.isOpen) sweepIfDue();
}
