// The one extractor: a syntax tree and a language's rules in, symbols out.
import type { Node } from 'web-tree-sitter';
import type { Language, NodeRule } from '../language.ts';
import { blockName, isBlank, type Source } from '../source.ts';
import { isCallable } from '../symbols.ts';
import type { Findings, Found } from '../types.ts';
import { lastLine, nameOf, symbolOf } from './match.ts';
import { follow } from './path.ts';

/** Text in another language, such as a page's script. */
export interface Embedded {
  extension: string;
  from: number;
  to: number;
  linesBefore: number;
}

export interface Parsed extends Findings {
  embedded: Embedded[];
  hasError: boolean;
}

const leastBlockLines = 3;

const rulesOf = (given: string | NodeRule | NodeRule[] = []): NodeRule[] =>
  typeof given === 'string' ? [{ kind: given }] : [given].flat();

/** Top-level statements that define nothing, such as a script's loops and a server's routes, named by their first line. */
function blocksOf(root: Node, taken: Set<number>, { rows }: Source): Found[] {
  return root.namedChildren.flatMap((node) => {
    const start = node.startPosition.row + 1;
    if (taken.has(start) || !/statement$|^call|_call$/.test(node.type) || node.hasError) return [];
    const end = lastLine(node, rows);
    if (end - start + 1 < leastBlockLines || end - start > rows.length * 0.8) return [];
    const name = blockName(rows[start - 1]!);
    if (/^[a-z]?["']/.test(name)) return [];
    return { name, kind: 'block', start, end, at: start, from: node.startIndex, to: node.endIndex };
  });
}

export function extract(root: Node, language: Language, source: Source): Parsed {
  const { rows, text } = source;
  const comments = root.tree.language.types.filter((type) => type.endsWith('comment'));
  const leading = new Set([...comments, ...(language.leading ?? [])]);
  const wanted = [...leading, ...Object.keys({ ...language.symbols, ...language.imports, ...language.embeds })];
  const parsed: Parsed = { found: [], imports: [], embedded: [], hasError: root.hasError };
  /** For a line that ends a run of comments and decorators, the line that starts the run. */
  const runStarts = new Map<number, number>();
  /** Lines on which a symbol or an import starts. */
  const taken = new Set<number>();
  let localUntil = 0;

  for (const node of root.descendantsOfType(wanted)) {
    const { type, startIndex, startPosition } = node;
    const local = startIndex < localUntil;
    if (leading.has(type) && isBlank(rows[startPosition.row]?.slice(0, startPosition.column))) {
      const last = lastLine(node, rows);
      if (!runStarts.has(last)) runStarts.set(last, runStarts.get(startPosition.row) ?? startPosition.row + 1);
    }
    const [path, extension] = language.embeds?.[type] ?? [];
    const inner = path && follow(node, path);
    if (inner && extension) {
      parsed.embedded.push({
        extension,
        from: inner.startIndex,
        to: inner.endIndex,
        linesBefore: inner.startPosition.row,
      });
    }
    const way = local ? undefined : language.imports?.[type];
    const imported = way && nameOf(node, typeof way === 'string' ? { name: way } : way, text);
    if (imported) {
      parsed.imports.push(imported.name);
      taken.add(startPosition.row + 1);
      continue;
    }
    // A keyword's token may have the same type as the node that it opens.
    for (const rule of rulesOf(language.symbols?.[type])) {
      const found = (rule.global && local) || !node.isNamed ? undefined : symbolOf(node, rule, language, source);
      if (!found) continue;
      found.lead = runStarts.get(found.start - 1);
      parsed.found.push(found);
      taken.add(found.start);
      if (isCallable(found) && !local) localUntil = found.to;
      break;
    }
  }
  for (const block of blocksOf(root, taken, source)) {
    parsed.found.push({ ...block, lead: runStarts.get(block.start - 1) });
  }
  return parsed;
}
