// Reads a shell line into the pipelines that it runs.
import type { SyntaxNode } from 'unbash';
import { assignmentOf, programOf, wrappedAt } from './wrappers.ts';

export interface Stage {
  /** Its words less wrappers, with the program by its bare name. Empty for a loop, a condition or a group in a pipe. */
  argv: string[];
  /** Its words as written, then with each wrapper taken off. */
  forms: string[][];
  env: Record<string, string>;
  /** The arguments in `argv` as they were written, quotes and all. */
  written?: string;
}

export type Pipeline = Stage[];

const deepest = 16;
const opaque: Stage = { argv: [], forms: [], env: {} };

function stageOf(words: string[], assignments: string[]): Stage {
  const forms: string[][] = [];
  const settings = [...assignments];
  for (let rest = words; rest.length > 0 && forms.length < deepest;) {
    const form = [programOf(rest[0]!), ...rest.slice(1)];
    forms.push(form);
    const at = wrappedAt(form);
    if (at === 0) break;
    settings.push(...rest.slice(1, at));
    rest = rest.slice(at);
  }
  const argv = forms.at(-1) ?? [':'];
  if (argv[0] === 'export') settings.push(...argv);
  return { argv, forms, env: Object.fromEntries(settings.map(assignmentOf).filter((pair) => pair !== undefined)) };
}

function pipelinesIn(node: SyntaxNode, depth: number): Pipeline[] {
  const within = (nodes: readonly SyntaxNode[]) => nodes.flatMap((child) => pipelinesIn(child, depth + 1));
  if (depth > deepest) return [[opaque]];
  switch (node.type) {
    case 'Statement':
    case 'Redirected':
      return within([node.command]);
    case 'AndOr':
    case 'CompoundList':
      return within(node.commands);
    case 'Subshell':
    case 'BraceGroup':
      return within([node.body]);
    case 'Pipeline': {
      const parts = node.commands.map((command) => within([command]));
      if (parts.length === 1) return parts[0]!;
      return [parts.flatMap((part) => (part.length === 1 ? part[0]! : [opaque]))];
    }
    case 'Command': {
      const words = [node.name ?? [], node.args].flat().map((word) => (word.type === 'Word' ? word.value : word.text));
      const assignments = node.prefix.flatMap((item) =>
        item.type === 'Assignment' && item.value.type === 'Word' ? `${item.name}=${item.value.value}` : [],
      );
      const stage = stageOf(words, assignments);
      const ownArgs = node.args.slice(node.args.length + 1 - stage.argv.length);
      stage.written = ownArgs.map((word) => word.text).join(' ');
      const [program = '', flag = '', script] = stage.argv;
      if (!/^(ba|z|da)?sh$/.test(program) || !/^-\w*c$/.test(flag) || !script) return [[stage]];
      const withEnv = (inner: Stage) => ({ ...inner, env: { ...stage.env, ...inner.env } });
      return pipelinesOf(script, depth + 1).map((pipeline) => pipeline.map(withEnv));
    }
    default:
      return [[opaque]];
  }
}

export function pipelinesOf(line: string, depth = 0): Pipeline[] {
  if (line.trim() === '') return [];
  const script = (require('unbash') as typeof import('unbash')).parse(line);
  return script.errors?.length ? [[opaque]] : script.commands.flatMap((node) => pipelinesIn(node, depth));
}
