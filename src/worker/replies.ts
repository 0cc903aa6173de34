// The shape of the worker's reply to each task.
import type { LineRange } from '../facts/call.ts';
import type { Task } from '../facts/notes.ts';
import { parseIfWhole } from '../store/private-files.ts';

/** Raise this with any change to a schema, so that cached replies are not used. */
export const schemaVersion = '1';

export interface Quote {
  line: number;
  text: string;
}

export interface Reply {
  summary: string;
  ranges?: { start: number; end: number; about: string }[];
  symbols?: { name: string; line: number }[];
  clusters?: { about: string; ranges: LineRange[]; example?: Quote }[];
  quotes?: Quote[];
}

const text = { type: 'string' };
const line = { type: 'integer' };
const list = (items: object) => ({ type: 'array', items, maxItems: 500 });
const object = (needed: object, optional = {}) => ({
  type: 'object',
  properties: { ...needed, ...optional },
  required: Object.keys(needed),
});
const quote = object({ line, text });
const range = { ...list(line), minItems: 2, maxItems: 2 };

const schemas: Record<Task, object> = {
  file: object(
    { summary: text, ranges: list(object({ start: line, end: line, about: text })) },
    { symbols: list(object({ name: text, line })) },
  ),
  search: object({ summary: text, clusters: list(object({ about: text, ranges: list(range) }, { example: quote })) }),
  run: object({ summary: text, quotes: list(quote) }),
};

/** Takes the object out of any code fence or remark around it, less the keys that were not asked for. Throws if it is malformed. */
export async function parseReply(task: Task, answer: string): Promise<Reply> {
  const fenced = /^```\w*\r?\n(\{[^]*\})\s*```/m.exec(answer)?.[1];
  const value = parseIfWhole(fenced) ?? parseIfWhole(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  if (value === undefined) throw new Error('its reply is not JSON');
  const { Ajv } = await import('ajv');
  const ajv = new Ajv({ removeAdditional: 'all', validateSchema: false, meta: false });
  if (!ajv.validate<Reply>(schemas[task], value)) throw new Error(ajv.errorsText(ajv.errors, { dataVar: 'its reply' }));
  return value;
}
