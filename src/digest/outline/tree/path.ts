import type { Node } from 'web-tree-sitter';
import type { Path } from '../language.ts';

type Move = (node: Node) => Node | null | undefined;

function moveOf(step: string): Move {
  if (step === '.') return (node) => node;
  if (step === '..') return (node) => node.parent;
  if (step === '+') return (node) => node.nextNamedSibling;
  if (step === '-') return (node) => node.previousNamedSibling;
  if (/^\d+$/.test(step)) return (node) => node.namedChild(Number(step));
  if (!step.endsWith('*')) return (node) => node.childForFieldName(step);
  const once = moveOf(step.slice(0, -1));
  return (node) => {
    for (let next = once(node); next; next = once(node)) node = next;
    return node;
  };
}

function stepOf(step: string): Move {
  const [way, typeList] = step.split(':') as [string, string?];
  if (!typeList) return moveOf(way);
  const types = new Set(typeList.split('|'));
  if (!way) return (node) => node.children.find((child) => types.has(child.type));
  const move = moveOf(way);
  return (node) => {
    const next = move(node);
    return next && types.has(next.type) ? next : undefined;
  };
}

const compiled = new Map<Path, Move[][]>();

export function follow(from: Node, path: Path): Node | undefined {
  let routes = compiled.get(path);
  if (!routes) compiled.set(path, (routes = path.split(', ').map((route) => route.split(' ').map(stepOf))));
  for (const route of routes) {
    const node = route.reduce<ReturnType<Move>>((at, move) => at && move(at), from);
    if (node) return node;
  }
  return undefined;
}
