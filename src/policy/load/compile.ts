// From the text of a policy or of config.json to checked data, or to problems with their lines.
import { type Document, isCollection, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import { withinTime } from '../../facts/time-limit.ts';
import type { PolicyFile } from '../../generated/policy.ts';
import type { Fault } from '../check/fault.ts';
import { policyFaults } from '../check/rules.ts';
import { schemaFaults } from '../check/schema.ts';
import { slipIn } from '../check/syntax.ts';
import type { Compiled, KeyPath } from '../types.ts';

const deepest = 40;
const mostProblems = 20;
const limitMs = 5000;

export type Format = 'policy' | 'config';

export const refused = (message: string): Compiled => ({
  policy: {},
  problems: [{ line: 1, column: 1, message }],
  places: {},
});

const isTooDeep = (value: unknown, depth = 0): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth > deepest || Object.values(value).some((item) => isTooDeep(item, depth + 1)));

/** Where the value at `path` starts, or the nearest one above it that is written in the file. */
function offsetOf(document: Document, path: KeyPath, atKey = false): number {
  let node: unknown = document.contents;
  for (const [index, key] of path.entries()) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && `${item.key.value}` === `${key}`)
      : undefined;
    const wantsKey = atKey && index === path.length - 1;
    const next = pair ? (wantsKey ? pair.key : pair.value) : isCollection(node) && node.get(key, true);
    if (!isNode(next)) break;
    node = next;
  }
  return (isNode(node) && node.range?.[0]) || 0;
}

/** A heading with nothing under it, as is left when its entries are commented out, is as good as none. */
function withoutEmptyHeadings(data: unknown): unknown {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null));
}

function asPolicy(data: unknown, format: Format): unknown {
  if (data === null) return { version: 1 };
  if (format === 'policy' || typeof data !== 'object' || Array.isArray(data)) return withoutEmptyHeadings(data);
  const { version = 1, $schema: _, ...settings } = data as Record<string, unknown>;
  return { version, settings };
}

function parse(text: string, format: Format): Compiled {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' });
  const problemAt = (offset: number, message: string) => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col, message };
  };
  const slip = slipIn(document, text);
  if (slip) {
    const message = `bad ${format === 'config' ? 'JSON' : 'YAML'}: ${slip.cause}`;
    return { policy: {}, places: {}, problems: [problemAt(slip.offset, message)] };
  }

  const data = asPolicy(document.toJS({ maxAliasCount: 1000 }), format);
  if (isTooDeep(data)) return refused(`values are nested more than ${deepest} deep`);
  const locate = ({ path, atKey, message }: Fault) =>
    problemAt(offsetOf(document, format === 'config' && path[0] === 'settings' ? path.slice(1) : path, atKey), message);
  const policy = data as PolicyFile;
  const faults = schemaFaults(data);
  if (faults.length === 0) faults.push(...policyFaults(policy));
  if (faults.length > 0) return { policy: {}, places: {}, problems: faults.slice(0, mostProblems).map(locate) };

  const places: Compiled['places'] = {};
  for (const part of ['settings', 'rules', 'tests'] as const) {
    for (const key of Object.keys(policy[part] ?? {})) {
      const { line, column } = locate({ path: [part, key], atKey: true, message: '' });
      places[`${part}/${key}`] = [line, column];
    }
  }
  return { policy, places, problems: [] };
}

export function compile(text: string, format: Format): Compiled {
  if (text.includes('\0')) return refused('the file is not UTF-8 text (it may be UTF-16): save it as UTF-8');
  try {
    return withinTime(limitMs, () => parse(text.replace(/\r(?!\n)/g, '\n'), format));
  } catch (error) {
    return refused(`cannot be parsed: ${(error as Error).message}`);
  }
}
