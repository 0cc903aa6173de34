import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { inputText } from '../facts/call.ts';
import type { Subject } from '../facts/subject.ts';
import { shellWord } from '../facts/text.ts';
import type { Rule } from '../policy/types.ts';
import { pluginDir } from '../store/installed.ts';
import type { Outcome } from './outcome.ts';
import type { World } from './world.ts';

function skimCommand({ PATH = '' }: World['env']): string {
  const isOnPath = PATH.split(delimiter).some((dir) => dir && existsSync(join(dir, 'skim')));
  return isOnPath ? 'skim' : shellWord(join(pluginDir, 'bin', 'skim'));
}

/** The same line under `skim run`. Anything but plain words goes to a shell as one quoted word. */
function wrapped(line: string, env: World['env']): string {
  const isPlain = /^[\w./-]+( +[\w@%+=:,./-]+)*$/.test(line) && !/^(time|cd|source|\.|exec|command|export) /.test(line);
  return `${skimCommand(env)} run -- ${isPlain ? line : `bash -c ${shellWord(line)}`}`;
}

export function redirect({ id, reason, run }: Rule, { call, command }: Subject, world: World): Outcome {
  const instead = run?.replace(/\{(args|wrapped)\}/g, (_, name) =>
    name === 'args' ? (command()?.writer?.written ?? '') : wrapped(inputText(call, 'command')?.trim() ?? '', world.env),
  );
  const refusal = `Not run (skim rule ${id}).${reason ? ` ${reason.trim()}` : ''}`;
  return { action: 'redirect', text: instead ? `${refusal} Run this instead:\n${instead.trim()}` : refusal };
}
