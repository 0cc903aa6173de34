import type { Line } from '../lines.ts';
import { openingLength } from './signals.ts';

/** Kinds of token. A line's shape is its words; its names (paths, identifiers, quoted text) and numbers vary. */
export const [word, name, number] = [0, 1, 2];

const mostTokens = 96;
const [letter, nonHex, digit, path, joiner, symbol, space, bracket] = [1, 2, 4, 8, 16, 32, 64, 128];
const classes = new Uint8Array(128).fill(space, 0, 33).fill(symbol, 33).fill(digit, 48, 58);
for (const first of [65, 97]) classes.fill(letter, first, first + 6).fill(letter | nonHex, first + 6, first + 26);
for (const [chars, type] of Object.entries({ '/\\_@': path, '.-:': joiner, '()[]{}<>,;=|"\'`': bracket })) {
  for (const char of chars) classes[char.charCodeAt(0)] = type;
}

/** Bars, spinners and tree drawing say nothing; ticks and crosses do. */
function classOf(code: number): number {
  if (code < 128) return classes[code]!;
  if (code < 0x2000 || code >= 0x2c00) return letter | nonHex;
  return code >= 0x25a0 && code < 0x2800 ? symbol : bracket;
}

/** The index after a quoted name that opens at `start`, or 0. A sentence in plain quotes is not a name. */
function endOfQuoted(text: string, start: number, limit: number, quote: number): number {
  const closer = quote === 0x2018 ? 0x2019 : quote;
  for (let index = start + 1; index < limit; index++) {
    const code = text.charCodeAt(index);
    if (code === closer || code === 39) return index + 1;
    if ((code === 32 && quote === 39) || code === 0x2018) break;
  }
  return 0;
}

const mix = (hash: number, value: number): number => Math.imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d);

/** What a token adds to the shape of its line: a word its own hash, anything that varies 0. */
export const shareOf = (hash: number, position: number): number => mix(mix(position + 1, hash), position);

/**
 * Every line's tokens, hashed in one pass into flat arrays, since a regex for each line would be too slow on megabytes.
 * The tokens of line `i` are those from `first[i]` up to `first[i + 1]`.
 */
export class Tokens {
  readonly first: Int32Array;
  readonly hash: Int32Array;
  readonly kind: Uint8Array;
  /** For each line, a hash that is the same for lines that differ only in names and numbers. */
  readonly shape: Int32Array;
  /** A finer hash, which also covers punctuation and what sort of thing each token is. */
  readonly look: Int32Array;
  readonly #start: Uint16Array;
  readonly #end: Uint16Array;
  readonly #lines: Line[];

  constructor(lines: Line[]) {
    const room = lines.reduce((sum, { text }) => sum + Math.min(mostTokens, text.length), 0);
    this.#lines = lines;
    this.first = new Int32Array(lines.length + 1);
    [this.shape, this.look] = [new Int32Array(lines.length), new Int32Array(lines.length)];
    [this.hash, this.kind] = [new Int32Array(room), new Uint8Array(room)];
    [this.#start, this.#end] = [new Uint16Array(room), new Uint16Array(room)];
    for (let index = 0; index < lines.length; index++) this.#scan(index, lines[index]!.cut ? '' : lines[index]!.text);
  }

  countIn(line: number): number {
    return this.first[line + 1]! - this.first[line]!;
  }

  textOf(line: number, position: number): string {
    const token = this.first[line]! + position;
    return this.#lines[line]!.text.slice(this.#start[token], this.#end[token]);
  }

  #scan(line: number, text: string): void {
    const limit = Math.min(text.length, openingLength);
    const first = this.first[line]!;
    let count = 0;
    let shape = 0;
    let look = text.charCodeAt(text.length - 1) | 0;
    let previous = word;
    for (let index = 0; index < limit && count < mostTokens;) {
      const start = index;
      const opener = text.charCodeAt(index);
      const quoted = opener === 39 || opener === 96 || opener === 0x2018 ? endOfQuoted(text, index, limit, opener) : 0;
      if (!quoted && classOf(opener) >= space) {
        if (opener !== 32 || index === 0) look = mix(look, opener);
        index++;
        continue;
      }
      let hash = 0;
      let seen = 0;
      let inner = 0;
      for (; index < (quoted || limit); index++) {
        const code = text.charCodeAt(index);
        const type = classOf(code);
        if (type >= space && !quoted) break;
        if (type & letter) inner = seen;
        seen |= type;
        hash = (Math.imul(hash, 31) + code) | 0;
      }
      const last = text.charCodeAt(index - 1);
      const isUnit = previous === number && index - start <= 3 && (last === 66 || last === 115);
      const isDrawing = !(seen & (letter | digit)) && index - start > 1;
      let kind = word;
      if (quoted) kind = name;
      else if (isUnit || (seen & digit && (!(seen & nonHex) || classOf(opener) === digit))) kind = number;
      else if (seen & (digit | path) || (inner & joiner && inner & letter)) kind = name;
      const sort = kind | (seen & (digit | path | joiner)) | (last === 58 ? 256 : 0) | (index - start > 7 ? 512 : 0);
      look = mix(look, isDrawing ? opener : kind === word ? hash : sort);
      if (isDrawing) continue;
      const token = first + count;
      this.hash[token] = hash;
      this.kind[token] = previous = kind;
      this.#start[token] = start;
      this.#end[token] = index;
      shape = (shape + shareOf(kind === word ? hash : 0, count++)) | 0;
    }
    this.first[line + 1] = first + count;
    this.shape[line] = shape;
    this.look[line] = look;
  }
}
