// The one extractor: a syntax tree and a language's rules in, nested symbols out.
import type { Node } from 'web-tree-sitter';
import type { NodeRule } from '../language.ts';
import { isBlank } from '../source.ts';
import { append, isCallable, maxDepth } from '../symbols.ts';
import type { OutlineSymbol } from '../types.ts';
import { nameOf, lastLine, type Source, symbolOf } from './match.ts';

const rulesOf = (given: string | NodeRule | NodeRule[] = []): NodeRule[] =>
  typeof given === 'string' ? [{ kind: given }] : [given].flat();

export function extract(root: Node, source: Source): { symbols: OutlineSymbol[]; imports: string[] } {
  const { language, rows, text } = source;
  const comments = root.tree.language.types.filter((type) => type.endsWith('comment'));
  const leading = new Set([...comments, ...(language.leading ?? [])]);
  const wanted = [...leading, ...Object.keys({ ...language.symbols, ...language.imports })];
  const file = { kind: 'file', children: [] as OutlineSymbol[] };
  const imports = new Set<string>();
  const open: { symbol: OutlineSymbol; endIndex: number; local: boolean }[] = [];
  /** For a line that ends a run of comments and decorators, the line that starts the run. */
  const runStarts = new Map<number, number>();

  for (const node of root.descendantsOfType(wanted)) {
    const { type, startIndex, startPosition } = node;
    while (open.length > 0 && open.at(-1)!.endIndex <= startIndex) open.pop();
    const around = open.at(-1);
    if (leading.has(type) && isBlank(rows[startPosition.row]?.slice(0, startPosition.column))) {
      const last = lastLine(node, rows);
      if (!runStarts.has(last)) runStarts.set(last, runStarts.get(startPosition.row) ?? startPosition.row + 1);
    }
    const way = around?.local ? undefined : language.imports?.[type];
    const imported = way && nameOf(node, typeof way === 'string' ? { name: way } : way, text);
    if (imported) imports.add(imported.name);
    if (imported || open.length >= maxDepth) continue;

    for (const rule of rulesOf(language.symbols?.[type])) {
      const found = rule.global && around?.local ? undefined : symbolOf(node, rule, source);
      if (!found) continue;
      const parent = around?.symbol ?? file;
      const floor = Math.max(parent.children?.at(-1)?.end ?? 0, around?.symbol.start ?? 0) + 1;
      found.start = Math.min(found.start, Math.max(floor, runStarts.get(found.start - 1) ?? found.start));
      const symbol = append(found, parent, language.clauses);
      open.push({ symbol, endIndex: node.endIndex, local: around?.local || isCallable(symbol) });
      break;
    }
  }
  return { symbols: file.children, imports: [...imports] };
}
