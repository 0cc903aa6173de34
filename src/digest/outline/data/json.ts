// Reads JSON for its positions, which JSON.parse does not give. Takes comments, trailing commas and a cut-off end.
import { countNewlines } from '../../../facts/text.ts';
import type { Source } from '../source.ts';
import { unquote } from '../source.ts';
import type { Contents } from '../types.ts';
import { readRecords } from './records.ts';
import { adopt, shapeOf, type Value } from './shape.ts';

const token = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\n]*'|\/\/.*|\/\*[^]*?\*\/|[{}[\]\n]|[^\s{}[\],:"]+/g;

export function readJson(source: Source): Contents | undefined {
  const { text, rows } = source;
  const open: { value: Value; closer: string }[] = [];
  let root: Value | undefined;
  let keyed: Value | undefined;
  let line = 1;
  for (const { 0: word, index } of text.matchAll(token)) {
    const first = word[0];
    if (first === '\n' || (first === '/' && /^\/[/*]/.test(word))) {
      line += countNewlines(word);
      continue;
    }
    const around = open.at(-1);
    const to = index + word.length;
    const opens = first === '{' || first === '[';
    if (!around && (root || !opens)) return readRecords(source);
    if (first === '}' || first === ']') {
      if (first !== around!.closer || keyed) return undefined;
      Object.assign(open.pop()!.value, { end: line, to });
      continue;
    }
    const value = keyed ?? { start: line, end: line, from: index, to, size: 0 };
    if (around && !keyed) adopt(around.value, value, open.length);
    if (around?.closer === '}' && !keyed) {
      if (opens) return undefined;
      value.key = unquote(word);
      keyed = value;
      continue;
    }
    keyed = undefined;
    root ??= value;
    [value.end, value.to] = opens ? [rows.length, text.length] : [line, to];
    if (opens) open.push({ value, closer: first === '{' ? '}' : ']' });
    else value.scalar = word;
  }
  const shape = root && shapeOf(root, text);
  return shape && open.length > 0 ? { ...shape, about: `cut off before its end; ${shape.about}` } : shape;
}
