// Turns the values of a JSON or YAML file into symbols: keys with their ranges, the lengths of arrays, and a sample.
import { plural } from '../../../facts/text.ts';
import { briefName, clip, unquote } from '../source.ts';
import { maxDepth } from '../symbols.ts';
import type { Contents, OutlineSymbol } from '../types.ts';
import { rangeText } from '../wording.ts';

export interface Value {
  /** Absent for an item of an array. */
  key?: string;
  start: number;
  end: number;
  /** Offsets in the text. */
  from: number;
  to: number;
  /** As written, for a value that is no collection. */
  scalar?: string;
  /** How many values are directly inside. */
  size: number;
  /** The first of them. */
  inside?: Value[];
}

const maxKept = 3000;
const maxSymbols = 4000;
/** From this size on, a collection is taken to hold one thing many times. */
const many = 12;
const namingKeys = ['name', 'id', 'title', 'key', 'path', 'uses', 'url'];

/** Counts a value as part of a collection, and keeps it unless there are too many or it lies too deep. */
export function adopt(parent: Value, value: Value, depth: number): void {
  if (++parent.size <= maxKept && depth < maxDepth) (parent.inside ??= []).push(value);
}

const isArray = ({ inside }: Value): boolean => inside !== undefined && inside[0]!.key === undefined;
const childOf = (value: Value | undefined, name: string) => value?.inside?.find(({ key }) => key === name);

/** What an item calls itself, such as `Deployment web`. */
function titleOf(item: Value): string {
  const [kind, name] = [childOf(item, 'kind'), childOf(childOf(item, 'metadata'), 'name')];
  const parts =
    kind && name ? [kind, name] : [namingKeys.map((key) => childOf(item, key)).find((part) => part?.scalar)];
  return clip(parts.map((part) => unquote(part?.scalar ?? '')).join(' '), 60);
}

function detailOf(value: Value, depth: number): string | undefined {
  if (isArray(value)) return `[${plural(value.size, 'item')}]`;
  if (value.size >= many) return `[${plural(value.size, 'key')}]`;
  return value.scalar && depth < 2 && value.start === value.end ? `= ${clip(value.scalar, 40)}` : undefined;
}

/** The values inside that are listed. Of many nameless items the first stands for all; plain items are not listed. */
function listed(parent: Value): Value[] {
  const { inside = [], size, start, end } = parent;
  if (!isArray(parent)) return inside;
  if (!inside.some((item) => item.size > 0)) return [];
  return start === end || (size >= many && !titleOf(inside[0]!)) ? inside.slice(0, 1) : inside;
}

function symbolsOf(parent: Value, depth: number, depths: number): OutlineSymbol[] {
  const shown = listed(parent);
  const symbols = shown.map((value, index): OutlineSymbol => {
    const isLikeFirst = value.key === undefined && index > 0 && shown.length > 3 && value.end - value.start < 20;
    const children = depth + 1 < depths && !isLikeFirst ? symbolsOf(value, depth + 1, depths) : [];
    return {
      name: briefName(value.key ?? (titleOf(value) || `[${index}]`)) || '""',
      kind: value.key === undefined ? 'item' : 'key',
      start: value.start,
      end: value.end,
      detail: detailOf(value, depth),
      children: children.length > 0 ? children : undefined,
    };
  });
  const rest = parent.size - shown.length;
  if (rest > 0 && (shown.length > 0 || depth === 0)) {
    const start = parent.inside?.[shown.length]?.start ?? Math.min(parent.end, shown.at(-1)!.end + 1);
    const name = `[… ${plural(rest, isArray(parent) ? 'item' : 'key')}]`;
    symbols.push({ name, kind: 'block', start, end: parent.end });
  }
  return symbols;
}

export function shapeOf(root: Value, text: string): Contents | undefined {
  let [level, depths, total] = [listed(root), 0, 0];
  let largest = root;
  for (; level.length > 0 && (depths === 0 || total + level.length <= maxSymbols); depths++) {
    total += level.length;
    for (const value of level)
      if (value.size > largest.size && value.to - value.from > text.length / 4) largest = value;
    level = level.flatMap(listed);
  }
  const symbols = symbolsOf(root, 0, depths);
  if (symbols.length === 0) return undefined;
  const about = [plural(root.size, isArray(root) ? 'item' : 'key')];
  const sample = largest.size >= many && largest.inside?.[0];
  if (sample) {
    const quoted = text.slice(sample.from, Math.min(sample.to, sample.from + 2000)).replace(/\n\s*/g, ' ');
    about.push(`sample, from ${rangeText(sample.start, sample.end)}: ${clip(quoted.trim(), 300)}`);
  }
  return { about: about.join('; '), symbols };
}
