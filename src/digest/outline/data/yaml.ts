// Reads YAML by its indentation, which also works for templates and for files too large or too broken to parse.
import { indentOf } from '../../lines.ts';
import { type Source, unquote } from '../source.ts';
import type { Contents } from '../types.ts';
import { adopt, shapeOf, type Value } from './shape.ts';

const dash = /-(?: +|$)/y;
const keyed = /("[^"]*"|'[^']*'|[^\s"'#{[][^#]{0,300}?) ?:(?:\s+|$)/y;
const ignored = /^\s*(?:#|$|\{\{.*\}\}\s*$)|^(?:%|\.\.\.\s*$)/;

interface Open {
  value: Value;
  /** A line belongs to the value if it is indented further. A dash counts as half a column. */
  column: number;
}

function matchAt(pattern: RegExp, row: string, column: number) {
  pattern.lastIndex = column;
  return pattern.exec(row);
}

export function readYaml({ text, rows }: Source): Contents | undefined {
  const file: Value = { start: 1, end: rows.length, from: 0, to: text.length, size: 0 };
  let open: Open[] = [];
  let [offset, strays] = [0, 0];
  rows.forEach((row, index) => {
    const [line, from] = [index + 1, offset];
    offset += row.length + 1;
    if (/^---(?:\s|$)/.test(row)) return void (open = []);
    let column = indentOf(row);
    const last = open.at(-1);
    const continues = last?.value.scalar !== undefined && column > last.column && column < row.length;
    if (!continues && ignored.test(row)) return;

    const begin = (at: number, key?: string): Value => {
      while (open.length > 0 && open.at(-1)!.column >= at) open.pop();
      const value = { key, start: line, end: line, from, to: offset, size: 0 };
      adopt(open.at(-1)?.value ?? file, value, open.length);
      open.push({ value, column: at });
      return value;
    };
    if (!last) begin(-1);
    if (!continues) {
      let value: Value | undefined;
      for (let match; (match = matchAt(dash, row, column)); column += match[0].length) value = begin(column + 0.5);
      const pair = matchAt(keyed, row, column);
      if (pair) value = begin(column, unquote(pair[1]!));
      const rest = row.slice(column + (pair?.[0].length ?? 0)).replace(/^(?:[&!]\S* *)*(?:#.*)?/, '');
      if (!value && column === 0) strays++;
      else if (rest) (value ?? open.at(-1)!.value).scalar ??= rest;
    }
    for (const { value } of open) [value.end, value.to] = [line, offset];
  });
  if (strays > rows.length / 10) return undefined;
  return shapeOf(file.size === 1 ? file.inside![0]! : file, text);
}
