import { withinTime } from '../../facts/time-limit.ts';
import type { WorkerOptions } from '../../generated/policy.ts';
import { type Line, renderLine } from '../lines.ts';
import { plainLines, sizeOf } from '../listing/text.ts';
import { rowsOf } from '../outline/source.ts';
import { stepLimitMs } from '../run-steps.ts';
import { parseSearch } from '../search/hits.ts';
import type { Step } from '../step.ts';
import type { Digest, DigestContext } from '../types.ts';
import { workerClusters } from '../worker/clusters.ts';
import { workerMap } from '../worker/map.ts';
import { workerRun } from '../worker/run.ts';

type Digester = (lines: Line[], chars: number, context: DigestContext) => Promise<Digest | undefined>;

/** A map of fewer lines would narrow nothing down. */
const fewestLines = 20;
const mostSearchLines = 100_000;

const uncut = (lines: Line[]): Line[] => lines.filter((line) => !line.cut);

const file: Digester = async (_, chars, context) => {
  const texts = rowsOf(context.file?.content ?? '');
  if (texts.length < fewestLines) return undefined;
  const notes = await context.worker?.ask({
    task: 'file',
    rows: texts.map((text, index) => ({ text, at: index + 1 })),
  });
  const text = notes && workerMap(notes, texts, chars);
  return text ? { text, map: { shown: [], cached: notes.cached } } : undefined;
};

const search: Digester = async (lines, chars, context) => {
  const found = lines.length > mostSearchLines ? undefined : parseSearch(lines);
  // Such as a test run piped through grep.
  if (!found) return run(lines, chars, context);
  // Errors among the matches are kept whole.
  const others = found.others.map(renderLine);
  if (sizeOf(others) > chars / 3) return undefined;
  const notes = await context.worker?.ask({ task: 'search', rows: uncut(plainLines(lines)) });
  const rows = notes && workerClusters(notes, found.hits, chars - sizeOf(others));
  return rows && { text: [...rows, ...others].join('\n') };
};

const run: Digester = async (given, chars, context) => {
  const lines = plainLines(given);
  const rows = uncut(lines);
  const notes = rows[0] && (await context.worker?.ask({ task: 'run', rows, exitCode: context.exitCode }));
  return notes && { text: withinTime(stepLimitMs, () => workerRun(notes, lines, chars, context)) };
};

const worker: Step<WorkerOptions> = async (lines, options, context) => {
  if (!context.worker) return lines;
  const digester = { file, search, run }[options.as ?? context.worker.task];
  return (await digester(lines, Math.min(options.chars, context.room), context)) ?? lines;
};

export default worker;
