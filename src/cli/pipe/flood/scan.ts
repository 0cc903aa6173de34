// Finds the lines in a block of bytes and hashes the look of each, in one pass and without decoding.

const newline = 10;
const escape = 27;
const space = 32;
const zero = 48;
/** The kinds of byte, as bits. A word of hexadecimal letters alone may be an id. */
const other = 0;
const letter = 1;
const digit = 2;
const hex = 4;
const kinds = Uint8Array.from({ length: 256 }, (_, byte) => {
  const char = String.fromCharCode(byte);
  if (/[a-f]/.test(char)) return hex;
  return byte > 127 || /[a-z]/i.test(char) ? letter : /\d/.test(char) ? digit : other;
});

/** A scan stops after this many lines, so that empty ones take no more memory than others. */
const mostLines = 1 << 15;

const mix = (hash: number, value: number): number => Math.imul(((hash << 5) | (hash >>> 27)) ^ value, 0x9e3779b1);

/** Numbers are all alike, but for those that tell success from failure: zero, and 4xx and 5xx. */
function classOfNumber(first: number, length: number): number {
  if (length === 1 && first === zero) return 2;
  return length === 3 && (first === zero + 4 || first === zero + 5) ? 3 : 1;
}

export class Scan {
  count = 0;
  /** Where each line starts, and last, where the next would. */
  readonly starts = new Int32Array(mostLines + 1);
  /** Equal for lines that differ only in numbers, ids, colour and spacing. */
  readonly shapes = new Int32Array(mostLines);
  /** Equal for lines with the same first word and punctuation, whatever names they hold. */
  readonly outlines = new Int32Array(mostLines);

  /** Takes in whole lines from `start` on. `end` is just past a newline. */
  read(bytes: Uint8Array, start: number, end: number): void {
    const { starts, shapes, outlines } = this;
    let count = 0;
    let at = start;
    while (at < end && count < mostLines) {
      starts[count] = at;
      let shape = 0;
      let outline = 0;
      let firstWord = 0;
      for (let byte = bytes[at]!; byte !== newline;) {
        let kind = kinds[byte]!;
        if (kind === other) {
          if (byte === escape) {
            do byte = bytes[++at]!;
            while (byte !== newline && kinds[byte] !== letter);
            if (byte === newline) break;
          } else if (byte > space) outline = mix(outline, byte);
          byte = bytes[++at]!;
          continue;
        }
        const from = at;
        let word = 0;
        let seen = 0;
        do {
          word = (Math.imul(word, 31) + byte) | 0;
          seen |= kind;
          kind = kinds[(byte = bytes[++at]!)]!;
        } while (kind !== other);
        if ((seen | hex) === (letter | hex)) firstWord ||= word;
        else word = seen === digit && bytes[from - 1]! <= space ? classOfNumber(bytes[from]!, at - from) : 1;
        shape = mix(shape, word);
      }
      at++;
      shapes[count] = mix(shape, outline);
      outlines[count++] = mix(mix(outline, firstWord), 0);
    }
    starts[count] = at;
    this.count = count;
  }
}
