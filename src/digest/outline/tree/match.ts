// Applies a language's rules to one syntax node.
import type { Node } from 'web-tree-sitter';
import { plural } from '../../../facts/text.ts';
import type { Language, NodeRule } from '../language.ts';
import { briefName, isBlank, signatureOf, type Source, unquote } from '../source.ts';
import type { Found } from '../types.ts';
import { follow } from './path.ts';

/** Names and conditions are short, so a long node is read only at its start. */
const textOf = (text: string, from: Node, to: Node = from): string =>
  text.slice(from.startIndex, Math.min(to.endIndex, from.startIndex + 400));

/** A node's last line with text on it. Some grammars count the blank lines that follow as part of a node. */
export function lastLine(node: Node, rows: string[]): number {
  const { row, column } = node.endPosition;
  let last = isBlank(rows[row]?.slice(0, column)) ? row - 1 : row;
  while (last > node.startPosition.row && isBlank(rows[last])) last--;
  return Math.max(last, node.startPosition.row) + 1;
}

export function nameOf(node: Node, rule: Omit<NodeRule, 'kind'>, text: string): { name: string; at: Node } | undefined {
  if (rule.where) {
    const subject = follow(node, rule.where[0]);
    if (!subject || !rule.where[1].test(textOf(text, subject))) return undefined;
  }
  if (rule.has && !follow(node, rule.has)) return undefined;
  const at = follow(node, rule.name ?? 'name');
  if (!at) return undefined;
  const whole = textOf(text, at, rule.nameThrough ? follow(node, rule.nameThrough) : at);
  const name = briefName(unquote((rule.namePart ? rule.namePart.exec(whole)?.[1] : whole) ?? ''));
  return name ? { name, at } : undefined;
}

function widen(node: Node, wrappers: string[] = []): Node {
  for (let parent; wrappers.length > 0 && (parent = node.parent) && wrappers.includes(parent.type); node = parent) {
    if (node.previousNamedSibling?.type === node.type || node.nextNamedSibling?.type === node.type) break;
  }
  return node;
}

export function symbolOf(node: Node, rule: NodeRule, language: Language, { text, rows }: Source): Found | undefined {
  const named = nameOf(node, rule, text);
  if (!named) return undefined;
  const whole = widen(node, language.wrappers);
  const last = (rule.through && follow(whole, rule.through)) || whole;
  const { row, column } = named.at.startPosition;
  const body = node.childForFieldName('body')?.startPosition;
  const bodyFollows = body?.row === row && body.column > column;
  const symbol: Found = {
    name: named.name,
    kind: (rule.kindAt && follow(node, rule.kindAt)?.text) || rule.kind,
    start: whole.startPosition.row + 1,
    end: lastLine(last, rows),
    signature: signatureOf(rows[row]!.slice(0, bodyFollows ? body.column : 400)),
    at: row + 1,
    from: whole.startIndex,
    to: last.endIndex,
    unsure: node.hasError || last.hasError,
  };
  const items = rule.items && follow(node, rule.items);
  if (items) symbol.detail = `[${plural(items.namedChildren.filter((item) => !item.isExtra).length, 'item')}]`;
  const owner = rule.owner && follow(node, rule.owner);
  if (owner) symbol.owner = `${briefName(textOf(text, owner))}.`;
  const parts = rule.qualified && /^(.*[\w>](?:::|[.:]))([^.:]+)$/.exec(named.name);
  return parts ? { ...symbol, owner: parts[1]!, name: parts[2]! } : symbol;
}
