// JSON.parse won't do here: it rounds long ids, and cannot say where a value ends among other text.
import { type Fields, type Found, maxDepth, type Value } from './value.ts';

const scalar = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|NaN|-?Infinity/y;

class Reader {
  at = 0;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  /** Skips white space and gives the next character. */
  peek(): string | undefined {
    while (this.#text.charCodeAt(this.at) <= 32) this.at++;
    return this.#text[this.at];
  }

  #take(char: string): boolean {
    return this.peek() === char && ++this.at > 0;
  }

  #scalar(): string | undefined {
    this.peek();
    scalar.lastIndex = this.at;
    return scalar.test(this.#text) ? this.#text.slice(this.at, (this.at = scalar.lastIndex)) : undefined;
  }

  value(depth = 0): Value | undefined {
    if (depth > maxDepth) return undefined;
    if (this.#take('[')) return this.#list(depth);
    return this.#take('{') ? this.#fields(depth) : this.#scalar();
  }

  #list(depth: number): Value[] | undefined {
    const items: Value[] = [];
    while (!this.#take(']')) {
      const item = (items.length === 0 || this.#take(',')) && this.value(depth + 1);
      if (!item) return undefined;
      items.push(item);
    }
    return items;
  }

  #fields(depth: number): Fields | undefined {
    const fields: Fields = new Map();
    while (!this.#take('}')) {
      const key = (fields.size === 0 || this.#take(',')) && this.peek() === '"' && this.#scalar();
      const value = key && this.#take(':') && this.value(depth + 1);
      if (!value) return undefined;
      fields.set(key.slice(1, -1), value);
    }
    return fields;
  }
}

/** Every object or array that starts a line or follows another. Gives up once `slack` characters are something else. */
export function findJson(text: string, slack: number): Found | undefined {
  const opening = /^(?:\{\s*["}]|\[\s*(?:[[{"]|\]$|-?[\d.]+,))/gm;
  const reader = new Reader(text);
  const found: Found = { format: 'JSON', documents: [], gaps: [] };
  let end = 0;
  for (let start = opening.exec(text)?.index; start !== undefined && start - end <= slack;) {
    reader.at = start;
    const value = reader.value();
    if (value) {
      found.documents.push(value);
      found.gaps.push([end, start]);
      slack -= start - end;
      reader.peek();
      end = reader.at;
    }
    opening.lastIndex = reader.at;
    start = value && /[[{]/.test(text.charAt(end)) ? end : opening.exec(text)?.index;
  }
  found.gaps.push([end, text.length]);
  return end > 0 && text.length - end <= slack ? found : undefined;
}
