// What a shell line says about its output: who wrote it, from which files, and whether it was narrowed.
import { resolve } from 'node:path';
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
const readsFiles = among('cat bat nl head tail sed awk less more grep egrep fgrep rg jq yq');

/** Under xargs, a program works on the files that its input names, and not on its input. */
const filtersInput = (stage: Stage) => !stage.forms.some((form) => form[0] === 'xargs');

const operandsOf = (stage: Stage) => stage.argv.slice(1).filter((arg) => !arg.startsWith('-'));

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
    const named = () => operandsOf(stage).map((operand) => resolve(cwd, expandHome(operand)));
    if (stage.argv[0] === 'cd') cwd = named()[0] ?? cwd;
    else if (readsFiles(stage)) paths.push(...named().slice(0, 1000));
  }

  const speakers = pipelines.filter((pipeline) => !pipeline.every(isSilent));
  const sole = speakers.length === 1 ? speakers[0]! : [];
  const writer = sole.findLast((stage, index) => index === 0 || !keepsLines(stage) || !filtersInput(stage));
  const content = speakers.filter((pipeline) => !pipeline.every(isCaption));
  const printsFile = sole.length === 1 && writer?.argv[0] === 'cat' && writer.argv.length === 2;
  return {
    writer: writer?.argv.length ? writer : undefined,
    compound: speakers.length > 1 || writer?.argv.length === 0,
    narrowed: content.length > 0 && content.every(isNarrowed),
    programs: stages.flatMap((stage) => stage.argv[0] ?? []),
    env: Object.fromEntries(stages.flatMap((stage) => Object.entries(stage.env))),
    cwd,
    paths,
    wholeFile: printsFile && !/[*?$`{[]/.test(writer.argv[1]!) ? paths[0] : undefined,
  };
}
