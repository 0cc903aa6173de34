// What a shell line says about its output: who wrote it, from which files, and whether it was narrowed.
import { resolve } from 'node:path';
import type { LineRange } from './call.ts';
import { filesReadBy } from './operands.ts';
import { expandHome } from './paths.ts';
import { type Pipeline, pipelinesOf, type Stage } from './shell.ts';

export interface CommandLine {
  /** The one command whose output this is. */
  writer?: Stage;
  /** Set if the output comes from several commands. */
  compound: boolean;
  narrowed: boolean;
  programs: string[];
  env: Record<string, string>;
  /** The folder that the line's `cd` leads to. */
  cwd: string;
  /** Files that it prints or searches. */
  paths: string[];
  /** The file, if the line prints exactly one, whole. */
  wholeFile?: string;
  /** Set if all that the line prints is one stretch of one file. */
  printed?: { path: string; range: LineRange };
  /** Set if it has a pipe, which hides the exit code of what feeds it. */
  piped: boolean;
}

const among = (names: string) => {
  const set = new Set(names.split(' '));
  return (stage: Stage) => set.has(stage.argv[0] ?? '');
};

const isSilent = among(': true cd pushd popd export unset set source . mkdir sleep ulimit umask');
const isCaption = among('echo printf');
const keepsLines = among('head tail grep egrep fgrep rg tee cat sort uniq less more');
const narrows = among('head tail grep egrep fgrep rg sed awk cut jq yq wc');
const slices = among('head tail');

/** Under xargs, a program works on the files that its input names, and not on its input. */
const filtersInput = (stage: Stage) => !stage.forms.some((form) => form[0] === 'xargs');

/** The lines that `cat FILE` or `sed -n 10,20p FILE` prints. */
function linesPrintedBy([program, ...args]: string[]): LineRange | undefined {
  if (program === 'cat') return args.length === 1 ? [1, Number.MAX_SAFE_INTEGER] : undefined;
  const isSed = program === 'sed' && args.length === 3 && args[0] === '-n';
  const [, from, to = from] = (isSed && /^(\d+)(?:,(\d+|\$))?p$/.exec(args[1]!)) || [];
  return from ? [Number(from), Number(to) || Number.MAX_SAFE_INTEGER] : undefined;
}

function isNarrowed([first, ...rest]: Pipeline): boolean {
  const isRange = first!.argv[0] === 'sed' && first!.argv.some((arg) => /^-\w*n/.test(arg));
  return isRange || slices(first!) || rest.filter(filtersInput).some(narrows);
}

export function parseCommand(line: string, startDir: string): CommandLine {
  const pipelines = pipelinesOf(line);
  const stages = pipelines.flat();
  let cwd = startDir;
  const paths: string[] = [];
  for (const stage of stages) {
    const absolute = (operand: string) => resolve(cwd, expandHome(operand));
    if (stage.argv[0] === 'cd') cwd = absolute(stage.argv.slice(1).find((arg) => !arg.startsWith('-')) ?? '');
    else paths.push(...filesReadBy(stage.argv).slice(0, 1000).map(absolute));
  }

  const speakers = pipelines.filter((pipeline) => !pipeline.every(isSilent));
  const sole = speakers.length === 1 ? speakers[0]! : [];
  const writer = sole.findLast((stage, index) => index === 0 || !keepsLines(stage) || !filtersInput(stage));
  const content = speakers.filter((pipeline) => !pipeline.every(isCaption));
  const [path] = paths;
  const isPlain = sole.length === 1 && path !== undefined && !/[*?$`{[]/.test(writer!.argv.at(-1) ?? '');
  const range = isPlain ? linesPrintedBy(writer!.argv) : undefined;
  return {
    writer: writer?.argv.length ? writer : undefined,
    compound: speakers.length > 1 || writer?.argv.length === 0,
    narrowed: content.length > 0 && content.every(isNarrowed),
    programs: stages.flatMap((stage) => stage.argv[0] ?? []),
    env: Object.fromEntries(stages.flatMap((stage) => Object.entries(stage.env))),
    cwd,
    paths,
    wholeFile: range && writer!.argv[0] === 'cat' ? path : undefined,
    printed: range && { path: path!, range },
    piped: pipelines.some((pipeline) => pipeline.length > 1),
  };
}
