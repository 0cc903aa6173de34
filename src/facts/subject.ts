// What a call is about, worked out once and only when asked for.
import { resolve } from 'node:path';
import { type Call, inputText, type Result } from './call.ts';
import { type CommandLine, parseCommand } from './command.ts';
import { successChars } from './host-limits.ts';
import { once } from './once.ts';
import { expandHome, realPathOf } from './paths.ts';

export interface Subject {
  call: Call;
  command: () => CommandLine | undefined;
  /** Absolute paths of the files and folders that the call names. */
  paths: () => string[];
  /** The absolute path of the one file that the call reads or writes. */
  file: () => string | undefined;
  /** The same with links followed, so that memory knows a file by one name. Empty if there is no file. */
  realFile: () => string;
  /** That file's content, if the call asks for all of it. */
  content: () => string | undefined;
}

export const isRanged = ({ input }: Pick<Call, 'input'>): boolean =>
  (input.offset ?? input.limit ?? undefined) !== undefined;

/** The host trims what a command prints, which would shift the lines of a file that starts with blank ones. */
function untrimmed({ text, cut, totalChars }: Result, read: () => string | undefined): string {
  const whole = cut || totalChars || text.length > successChars ? undefined : read();
  return whole?.trim() === text.trim() ? whole : text;
}

export function subjectOf(call: Call, readFile: (path: string) => string | undefined): Subject {
  const named = (name: string) => {
    const path = inputText(call, name);
    return path ? resolve(call.cwd, expandHome(path)) : undefined;
  };
  const line = call.tool === 'Bash' ? inputText(call, 'command') : undefined;
  const command = once(() => (line === undefined ? undefined : parseCommand(line, call.cwd)));
  const file = once(() => command()?.wholeFile ?? named('file_path') ?? named('notebook_path'));
  const content = once(() => {
    const { result, tool } = call;
    const path = file();
    if (!path || result?.failed || result?.partial) return undefined;
    if (tool === 'Bash') return result ? untrimmed(result, () => readFile(path)) : readFile(path);
    if (tool !== 'Read' || isRanged(call)) return undefined;
    return result ? (result.read?.whole ? result.text : undefined) : readFile(path);
  });
  const paths = once(() => command()?.paths ?? [file() ?? named('path') ?? []].flat());
  const realFile = once(() => realPathOf(file() ?? ''));
  return { call, command, paths, file, realFile, content };
}
