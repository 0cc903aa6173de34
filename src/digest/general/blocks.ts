import { indentOf, isBlank, type Line } from '../lines.ts';

type Patterns = string | string[];

/** How `drop`, `keep` and `group` name lines. */
export interface Selector {
  lines: Patterns;
  until?: Patterns;
  through?: Patterns;
  indented?: boolean;
  before?: number;
  after?: number;
  unless?: Patterns;
}

/** Indexes of lines: `head` matched, and the block runs from `start` up to but not including `end`. */
export interface Block {
  head: number;
  start: number;
  end: number;
}

export function matcherOf(patterns: Patterns = []): (line: Line) => RegExpExecArray | undefined {
  const regexes = [patterns].flat().map((pattern) => new RegExp(pattern));
  return ({ text, cut }) => {
    if (cut) return undefined;
    const bare = text.endsWith('\r') ? text.slice(0, -1) : text;
    for (const regex of regexes) {
      const match = regex.exec(bare);
      if (match) return match;
    }
    return undefined;
  };
}

/** The index after the last line that is indented under `head`. */
function endOfIndented(lines: Line[], head: number): number {
  const depth = indentOf(lines[head]!.text);
  let end = head + 1;
  for (let index = end; index < lines.length; index++) {
    const line = lines[index]!;
    if (line.cut || isBlank(line)) continue;
    if (indentOf(line.text) <= depth) break;
    end = index + 1;
  }
  return end;
}

/** The blocks that a selector names, in order and apart. One whose closing line never comes is `unclosed`. */
export function blocksOf(lines: Line[], selector: Selector, unclosed: 'skipped' | 'to the end'): Block[] {
  const { before = 0, after = 0, indented } = selector;
  const opens = matcherOf(selector.lines);
  const [stopsAt, closes, spares] = [
    matcherOf(selector.until),
    matcherOf(selector.through),
    matcherOf(selector.unless),
  ];
  const endOf = (head: number): number | undefined => {
    if (!selector.until && !selector.through) return indented ? endOfIndented(lines, head) : head + 1;
    const limit = indented ? endOfIndented(lines, head) : lines.length;
    for (let index = head + 1; index < limit; index++) {
      if (stopsAt(lines[index]!)) return index;
      if (closes(lines[index]!)) return index + 1;
    }
    return indented || unclosed === 'to the end' ? limit : undefined;
  };
  const blocks: Block[] = [];
  for (let head = 0; head < lines.length; head++) {
    if (!opens(lines[head]!)) continue;
    const end = endOf(head);
    if (end === undefined) break;
    if (!selector.unless || !lines.slice(head, end).some(spares)) {
      const previous = blocks.at(-1);
      if (previous) previous.end = Math.min(previous.end, head);
      const start = Math.max(head - before, previous?.end ?? 0);
      blocks.push({ head, start, end: Math.min(end + after, lines.length) });
    }
    head = end - 1;
  }
  return blocks;
}
