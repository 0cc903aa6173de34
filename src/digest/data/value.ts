/** Parsed data. A scalar is its text, with the quotes that it needs, so that no number is rounded. */
export type Value = string | Value[] | Fields;
export type Fields = Map<string, Value>;

/** Data that nests deeper than this is not digested as data. */
export const maxDepth = 100;

/** The data found in a text. */
export interface Found {
  format: string;
  documents: Value[];
  /** The stretches of the text that are not data, as offsets. */
  gaps: [start: number, end: number][];
  /** Marks for what the parser left out. */
  marks?: string[];
}

export const isFields = (value: Value | undefined): value is Fields => value instanceof Map;

export const unquoted = (scalar: string): string => (scalar.startsWith('"') ? scalar.slice(1, -1) : scalar);

/** Text from YAML or XML as a scalar: bare, unless it could be taken for the punctuation around it. */
export const scalarOf = (text: string): string => (/^[^\s",|{}[\]]+$/.test(text) ? text : JSON.stringify(text));

export const keyText = (key: string): string => (/^[\w$@#./-]+$/.test(key) ? key : `"${key}"`);

export const pathTo = (path: string, key: string): string => `${path}.${/^[\w$@#-]+$/.test(key) ? key : `"${key}"`}`;

const keyed = new WeakMap<Fields, boolean>();

/** Whether the keys name many things of one kind, like the packages of a lockfile, and are not the fields of one thing. */
export function isKeyed(fields: Fields): boolean {
  if (fields.size < 12) return false;
  if (!keyed.has(fields)) {
    const counts = new Map<string, number>();
    for (const value of fields.values()) {
      for (const key of isFields(value) ? value.keys() : []) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    keyed.set(fields, fields.size > 200 || [...counts.values()].some((count) => count > fields.size * 0.8));
  }
  return keyed.get(fields)!;
}

/** The keys that tell which thing a record is. */
export const isNaming = (key: string): boolean =>
  /^@?(id|name|key|title|number|path|file(name|path)?|full_?name|login|slug|test|classname|time(stamp)?|ts)$/i.test(
    key,
  );

/** Takes out the fields whose keys match, and counts them by key. */
export function omit(value: Value, matches: (key: string) => boolean, counts = new Map<string, number>()) {
  if (typeof value === 'string') return counts;
  for (const [key, inner] of value.entries()) {
    if (typeof key === 'string' && matches(key)) {
      (value as Fields).delete(key);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    } else omit(inner, matches, counts);
  }
  return counts;
}
