import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { inputText } from '../facts/call.ts';
import type { Subject } from '../facts/subject.ts';
import { shellWord } from '../facts/text.ts';
import type { Rule } from '../policy/types.ts';
import { pluginDir } from '../store/installed.ts';
import { keyOf } from './history.ts';
import { allow, type Outcome } from './outcome.ts';
import type { World } from './world.ts';

function skimCommand({ PATH = '' }: World['env']): string {
  const isOnPath = PATH.split(delimiter).some((dir) => dir && existsSync(join(dir, 'skim')));
  return isOnPath ? 'skim' : shellWord(join(pluginDir, 'bin', 'skim'));
}

/** The same line under `skim run`. Anything but plain words goes to a shell as one quoted word. */
function wrapped(line: string, env: World['env']): string {
  const isPlain =
    /^[\w./-]+( +[\w@%+=:,./-]+)*$/.test(line) &&
    !/^(time|cd|source|\.|exec|command|export|eval|builtin|type) /.test(line);
  return `${skimCommand(env)} run -- ${isPlain ? line : `bash -c ${shellWord(line)}`}`;
}

/** The user's rules would judge `skim run` and not the command, so that must never be the easier way in. */
async function mayWrap({ call }: Subject, line: string, { verdict, isGuarded }: World): Promise<boolean> {
  if (!verdict) return true;
  const own = await verdict(call.tool, call.input);
  const isNoEasier = own === 'allow' || (own === 'ask' && (await verdict(call.tool, { command: line })) === 'ask');
  return isNoEasier && !(await isGuarded?.(call.tool));
}

export async function redirect({ id, reason, run }: Rule, subject: Subject, world: World): Promise<Outcome> {
  const { call, command } = subject;
  const line = wrapped(inputText(call, 'command') ?? '', world.env);
  if (run?.includes('{wrapped}') && !(await mayWrap(subject, line, world))) return allow('not-permitted');
  const instead = run?.replace(/\{(args|wrapped)\}/g, (_, name) =>
    name === 'args' ? (command()?.writer?.written ?? '') : line,
  );
  const refusal = `Not run (skim rule ${id}).${reason ? ` ${reason.trim()}` : ''}`;
  return {
    action: 'redirect',
    text: instead ? `${refusal} Run this instead:\n${instead.trim()}` : refusal,
    event: { type: 'digested', given: { rule: id, key: keyOf(call), savedChars: 0 } },
  };
}
