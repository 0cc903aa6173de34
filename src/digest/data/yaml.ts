import { plural } from '../../facts/text.ts';
import { type Found, maxDepth, scalarOf, type Value } from './value.ts';

/** The parser reads about a megabyte a second. */
const maxChars = 1_000_000;

const key = String.raw`(?:[\w$./@-]+|"[^"\n]*"|'[^'\n]*'):(?: |$)`;
const topLine = new RegExp(String.raw`^(?:${key}|- |-$|---|\.\.\.$|#| |$)`);
const message = /^(?:#|$|(?:warning|error|fatal|note|info):)/i;
const nested = new RegExp(String.raw`^(?: +|- )${key}`, 'gm');

/** The longest run of lines that can stand in a YAML document, less the comments and messages at its ends. */
function longestRun(rows: string[]): [first: number, end: number] {
  let [first, end] = [0, 0];
  for (let start = 0, index = 0; index <= rows.length; index++) {
    if (index < rows.length && topLine.test(rows[index]!)) continue;
    if (index - start > end - first) [first, end] = [start, index];
    start = index + 1;
  }
  while (first < end && (message.test(rows[first]!) || rows[first]!.startsWith(' '))) first++;
  while (end > first && message.test(rows[end - 1]!)) end--;
  return [first, end];
}

function valueOf(parsed: unknown, depth = 0): Value {
  if (depth > maxDepth) throw new RangeError('nested too deeply');
  if (Array.isArray(parsed)) return parsed.map((item) => valueOf(item, depth + 1));
  if (!(parsed instanceof Map)) return scalarOf(String(parsed ?? ''));
  return new Map([...parsed].map(([name, value]) => [String(name), valueOf(value, depth + 1)]));
}

/** Nested YAML, unless more than `slack` characters are something else. Text that only parses as YAML is not enough. */
export async function findYaml(text: string, slack: number): Promise<Found | undefined> {
  if (text.length > maxChars || !/^ *(?:- )?[\w./-]+:\n(?: +|- )\S|^- [\w-]+: /m.test(text)) return undefined;
  const rows = text.split('\n');
  const [first, end] = longestRun(rows);
  const body = rows.slice(first, end).join('\n');
  if (text.length - body.length > slack || (body.match(nested)?.length ?? 0) < (end - first) / 4) return undefined;
  const { parseAllDocuments } = await import('yaml');
  const start = first === 0 ? 0 : rows.slice(0, first).join('\n').length + 1;
  const comments = body.match(/^ *#/gm)?.length;
  try {
    // The failsafe schema leaves every scalar as it was written. The check for repeated keys takes quadratic time.
    let keys = 0;
    const parsed = parseAllDocuments(body, {
      schema: 'failsafe',
      logLevel: 'silent',
      uniqueKeys: false,
      prettyErrors: false,
    });
    if (parsed.some((document) => document.errors.length > 0)) return undefined;
    const documents = parsed
      .map((document) => valueOf(document.toJS({ mapAsMap: true })))
      .filter((one) => one !== '""');
    for (const document of documents) keys += document instanceof Map ? document.size : 0;
    // A report that repeats its keys, such as `error:`, would lose all but the last.
    if (keys < (body.match(new RegExp(`^${key}`, 'gm'))?.length ?? 0)) return undefined;
    return {
      format: 'YAML',
      documents,
      gaps: [
        [0, start],
        [start + body.length, text.length],
      ],
      marks: comments ? [`[… ${plural(comments, 'comment line')}]`] : [],
    };
  } catch {
    // Too deep, or aliases that expand without end.
    return undefined;
  }
}
