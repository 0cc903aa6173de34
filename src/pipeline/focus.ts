// What the conversation points at: the prompt's words, the last search's hits and the last failure's trace.
import { basename, resolve } from 'node:path';
import type { Focus } from '../digest/types.ts';
import { inputText } from '../facts/call.ts';
import type { Subject } from '../facts/subject.ts';
import type { AgentMemory, Places } from '../store/memory.ts';

const promptChars = 20_000;
const scannedChars = 200_000;
const mostFiles = 100;
const mostLines = 30;

const placePattern = /(?<![\w./@~+-])([\w./@~+-]{0,300}\w\.[A-Za-z]\w{0,9})(?::|\(|", line | line |:\[)(\d{1,7})/g;

const searchers = /\b(?:[ef]?grep|rg|ag|ack)\b/;

export const isSearch = ({ call, command }: Subject): boolean =>
  call.tool === 'Grep' || (call.tool === 'Bash' && searchers.test(inputText(call, 'command') ?? '') && !!command());

const failureLine =
  /^\W{0,9}(?:FAIL|--- FAIL|not ok |Traceback |panic: |thread .{1,200} panicked|\w{0,60}(?:Error|Exception)\b)|\berror(?: \w+|\[\w+\])?: /m;

/** `npm test | tail` exits with 0 whatever the tests do, so there the output has to tell. */
export function hasFailed({ call, command }: Subject): boolean {
  const { failed = false, text = '' } = call.result ?? {};
  const line = failed ? undefined : command();
  const isMasked = line?.piped && line.paths.length === 0 && !searchers.test(line.writer?.argv.join(' ') ?? '');
  return failed || (isMasked === true && failureLine.test(text.slice(0, scannedChars)));
}

/** Each `path:line` in an output. A search of one file prints only the numbers. */
export function placesIn(subject: Subject, text: string): Places {
  const cwd = subject.command()?.cwd ?? subject.call.cwd;
  const head = text.slice(0, scannedChars);
  const sole = isSearch(subject) ? subject.paths().at(-1) : undefined;
  const found = [
    ...[...head.matchAll(placePattern)].map(([, path, line]) => [path!, line!]),
    ...(sole ? [...head.matchAll(/^(\d{1,7}):/gm)].map(([, line]) => [sole, line!]) : []),
  ];
  const places = new Map<string, Set<number>>();
  for (const [name, line] of found) {
    // A bare name, as Go's tests print, says nothing of its folder.
    const path = name!.includes('/') ? resolve(cwd, name!) : name!;
    if (!places.has(path) && places.size < mostFiles) places.set(path, new Set());
    if ((places.get(path)?.size ?? mostLines) < mostLines) places.get(path)!.add(Number(line));
  }
  return Object.fromEntries([...places].map(([path, lines]) => [path, [...lines]]));
}

export function focusOf({ call, file, realFile }: Subject, memory: AgentMemory): Focus {
  const path = file();
  if (!path) return { names: [], lines: [] };
  const linesIn = (places: Places) =>
    [...new Set([path, realFile(), basename(path)])].flatMap((name) =>
      Object.hasOwn(places, name) ? places[name]! : [],
    );
  const dotted = call.prompt?.slice(0, promptChars).match(/[A-Za-z_$][\w$]+(?:(?:\.|::)[A-Za-z_$][\w$]*)*/g) ?? [];
  const names = new Set(dotted.flatMap((name) => [name, ...name.split(/\.|::/)]));
  return { names: [...names], lines: [...linesIn(memory.pointed.failure), ...linesIn(memory.pointed.search)] };
}

/** Whether the prompt names the file: by its name alone, or by a path that it ends with. */
export function promptNames(prompt: string, path: string): boolean {
  const name = basename(path);
  if (/\s/.test(name)) return prompt.includes(name);
  const mentions = prompt.split(/[\s"'`(),;:#<>?!*]+/).filter((word) => word.includes(name));
  return mentions.some((word) =>
    `/${path.replaceAll('\\', '/')}`.endsWith(`/${word.replace(/^[@~./]*\/|^@|\.$/g, '')}`),
  );
}
