// What has happened since each result of a conversation.
import type { Aged, Call, LineRange } from './call.ts';
import { without } from './ranges.ts';
import type { Subject } from './subject.ts';

/** A call with its result, as they stand in the conversation. */
export interface Old {
  subject: Subject;
  /** The model's turn that made the call, from 1. */
  turn: number;
  /** What Claude Code keeps with this result, and would delete with it. */
  attached: string[];
}

export const editors = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'];

/** The same for two runs of a command, whatever wraps it or trims its output, and for two calls with one input. */
function runOf({ call, command }: Subject): string {
  const line = command();
  return JSON.stringify([call.tool, line?.writer ? [line.cwd, line.writer.argv] : (call.input.command ?? call.input)]);
}

/** The lines of its file that a call puts in the context. */
function viewOf({ tool, result }: Call): LineRange | undefined {
  if (result?.failed || result?.closingLine) return undefined;
  return tool === 'Write' ? [1, Infinity] : result?.read?.range;
}

/** Each result as a call of the `aged` phase, when the model has had `turns` turns. */
export function agedCalls(olds: Old[], turns: number): (Call & { aged: Aged })[] {
  const lastEdits = new Map<string, number>();
  for (const { subject, turn } of olds) {
    const path = editors.includes(subject.call.tool) && !subject.call.result?.failed && subject.file();
    if (path) lastEdits.set(path, turn);
  }
  /** By run: whether a later one has shown all of its output. */
  const laterRuns = new Map<string, boolean>();
  const laterViews = new Map<string, LineRange[]>();

  function isSuperseded(subject: Subject): boolean {
    const { call, command, file } = subject;
    if (call.tool === 'Read' || editors.includes(call.tool)) {
      const views = laterViews.get(file() ?? '') ?? [];
      const [range, view] = [call.result?.read?.range, viewOf(call)];
      const isCovered = range !== undefined && views.reduce(without, [range]).length === 0;
      if (view && !isCovered) laterViews.set(file() ?? '', [...views, view]);
      return isCovered;
    }
    const run = runOf(subject);
    const later = laterRuns.get(run);
    // A command that was refused has no exit code, and did not run.
    if (!call.result?.failed || call.result.exitCode) laterRuns.set(run, later || !command()?.narrowed);
    // Two slices of one output need not be the same slice, but a failure ends with the next run.
    return later === true || (later === false && call.result?.failed === true);
  }

  const latestFirst = olds.toReversed().map(({ subject, turn, attached }) => {
    const lastEdit = Math.max(...subject.paths().map((path) => lastEdits.get(path) ?? -Infinity));
    const aged: Aged = {
      turns: turns - turn,
      edited: lastEdit >= turn,
      turnsSinceEdit: lastEdit > 0 ? turns - lastEdit : undefined,
      superseded: isSuperseded(subject),
      attached,
    };
    return { ...subject.call, phase: 'aged' as const, aged };
  });
  return latestFirst.reverse();
}
