// What a recorded call shows that the agent knew.
import { basename } from 'node:path';
import { inputText, type LineRange } from '../facts/call.ts';
import type { Subject } from '../facts/subject.ts';
import { namesIn } from './words.ts';

export interface Needs {
  file?: string;
  /** For each Edit, the lines of its `old_string`, trimmed, the longest first. */
  quotes: string[][];
  names: Set<string>;
  /** The lines that it goes straight to, and the name of their file. */
  place?: { name: string; range: LineRange };
}

const mostLines = 200;

function quoteOf(edit: unknown): string[] {
  const text: unknown = Object(edit).old_string;
  const lines = new Set(typeof text === 'string' ? text.split('\n').map((line) => line.trim()) : []);
  return [...lines]
    .filter((line) => /\w/.test(line))
    .sort((a, b) => b.length - a.length)
    .slice(0, mostLines);
}

function placeOf({ call, file }: Subject): Needs['place'] {
  if (call.tool === 'Read') {
    const start = Number(call.input.offset);
    const range: LineRange = [start, start + Number(call.input.limit ?? Infinity)];
    return start > 1 && file() ? { name: basename(file()!), range } : undefined;
  }
  const [, start, end, path] =
    /\bsed -n ['"]?(\d+),(\d+)p['"]? ['"]?([^\s'";|&]+)/.exec(inputText(call, 'command') ?? '') ?? [];
  return Number(start) > 1 ? { name: basename(path!), range: [Number(start), Number(end)] } : undefined;
}

export function needsOf(subject: Subject): Needs {
  const { input, tool } = subject.call;
  const edits: unknown[] = Array.isArray(input.edits) ? input.edits : [input];
  return {
    file: tool === 'Bash' ? undefined : subject.file(),
    quotes: edits.map(quoteOf).filter((lines) => lines.length > 0),
    names: namesIn(input),
    place: placeOf(subject),
  };
}
