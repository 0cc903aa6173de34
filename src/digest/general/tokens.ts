import type { Line } from '../lines.ts';
import { openingLength, openingOf } from './signals.ts';

/** A line's shape is its words. Its names (paths, identifiers, quoted text) and numbers vary. */
export const enum Kind {
  word,
  name,
  number,
}

const enum Char {
  letter = 1,
  nonHex = 2,
  digit = 4,
  path = 8,
  joiner = 16,
  symbol = 32,
  /** This and all above it end a token. */
  space = 64,
  quote = 128,
}

const mostTokens = 96;
const batchChars = 1 << 16;

// Bars, spinners and tree drawing say nothing, so count as space; ticks and crosses are symbols.
const classes = new Uint8Array(1 << 16)
  .fill(Char.letter | Char.nonHex)
  .fill(Char.symbol, 0, 128)
  .fill(Char.space, 0, 33)
  .fill(Char.digit, 48, 58)
  .fill(Char.space, 0x2000, 0x2c00)
  .fill(Char.symbol, 0x25a0, 0x2800);
for (const a of [65, 97]) classes.fill(Char.letter, a, a + 6).fill(Char.letter | Char.nonHex, a + 6, a + 26);
const punctuation = { '/\\_@': Char.path, '.-:': Char.joiner, '()[]{}<>,;=|"': Char.space, "'`‘": Char.quote };
for (const [chars, type] of Object.entries(punctuation)) for (const char of chars) classes[char.charCodeAt(0)] = type;

// Reading a typed array is several times faster than `charCodeAt`, so lines are copied into one, many at a time.
const batch = new Uint16Array(batchChars + openingLength);
const batchBytes = Buffer.from(batch.buffer);

/** The index after a quoted name that opens at `start`, or 0. A sentence in plain quotes is not a name. */
function endOfQuoted(start: number, limit: number): number {
  const quote = batch[start];
  const closer = quote === 0x2018 ? 0x2019 : quote;
  for (let index = start + 1; index < limit; index++) {
    const code = batch[index];
    if (code === closer || code === 39) return index + 1;
    if ((code === 32 && quote === 39) || code === 0x2018) break;
  }
  return 0;
}

/** Whether a token has a dot, dash or colon inside it, as `a.out` has and `done.` has not. */
function isJoined(start: number, end: number): boolean {
  for (let index = start + 1; index < end - 1; index++) {
    if (classes[batch[index]!] === Char.joiner && classes[batch[index + 1]!]! & Char.letter) return true;
  }
  return false;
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
    for (let line = 0; line < lines.length;) {
      const texts: string[] = [];
      for (let chars = 0, next = line; next < lines.length && chars < batchChars; next++) {
        const text = lines[next]!.cut ? '' : openingOf(lines[next]!.text);
        texts.push(text);
        chars += text.length;
      }
      batchBytes.write(texts.join(''), 'utf16le');
      let offset = 0;
      for (const { length } of texts) this.#scan(line++, offset, (offset += length));
    }
  }

  countIn(line: number): number {
    return this.first[line + 1]! - this.first[line]!;
  }

  textOf(line: number, position: number): string {
    const token = this.first[line]! + position;
    return this.#lines[line]!.text.slice(this.#start[token], this.#end[token]);
  }

  #scan(line: number, offset: number, limit: number): void {
    const codes = batch;
    const types = classes;
    const first = this.first[line]!;
    let count = 0;
    let shape = 0;
    let look = limit > offset ? codes[limit - 1]! : 0;
    let previous = Kind.word;
    for (let index = offset; index < limit && count < mostTokens;) {
      const start = index;
      const opener = codes[index]!;
      const opening = types[opener]!;
      const quoted = opening === Char.quote ? endOfQuoted(index, limit) : 0;
      if (opening >= Char.space && !quoted) {
        if (opener !== 32 || index === offset) look = mix(look, opener);
        index++;
        continue;
      }
      let hash = 0;
      let seen = 0;
      for (; index < quoted; index++) hash = (Math.imul(hash, 31) + codes[index]!) | 0;
      for (; !quoted && index < limit; index++) {
        const code = codes[index]!;
        const type = types[code]!;
        if (type >= Char.space) break;
        seen |= type;
        hash = (Math.imul(hash, 31) + code) | 0;
      }
      const last = codes[index - 1];
      const length = index - start;
      if (!quoted && !(seen & (Char.letter | Char.digit)) && length > 1) {
        look = mix(look, opener);
        continue;
      }
      const isUnit: boolean = previous === Kind.number && length <= 3 && (last === 66 || last === 115);
      let kind: Kind = Kind.word;
      if (quoted || (seen & Char.joiner && seen & Char.nonHex && isJoined(start, index))) kind = Kind.name;
      else if (isUnit || (seen & Char.digit && (!(seen & Char.nonHex) || opening === Char.digit))) kind = Kind.number;
      else if (seen & (Char.digit | Char.path)) kind = Kind.name;
      const sort = kind | (seen & ~(Char.letter | Char.nonHex)) | (last === 58 ? 256 : 0) | (length > 7 ? 512 : 0);
      look = mix(look, kind === Kind.word ? hash : sort);
      const token = first + count;
      this.hash[token] = hash;
      this.kind[token] = previous = kind;
      this.#start[token] = start - offset;
      this.#end[token] = index - offset;
      shape = (shape + shareOf(kind === Kind.word ? hash : 0, count++)) | 0;
    }
    this.first[line + 1] = first + count;
    this.shape[line] = shape;
    this.look[line] = look;
  }
}
