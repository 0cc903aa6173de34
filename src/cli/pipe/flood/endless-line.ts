import { StringDecoder } from 'node:string_decoder';
import { indexOfError } from '../../../digest/general/signals.ts';

/** With two marks, three parts stay within the width that later steps leave alone, so the counts stay true. */
const partChars = 120;

/** A line too long to hold, taken in piece by piece: its start, its first error and its end. */
export class EndlessLine {
  readonly #decoder = new StringDecoder();
  readonly #parts: { at: number; text: string }[] = [];
  #length = 0;
  #ending = '';

  add(bytes: Buffer): void {
    const text = this.#ending + this.#decoder.write(bytes);
    const offset = this.#length - this.#ending.length;
    if (this.#parts.length === 0) this.#parts.push({ at: 0, text: text.slice(0, partChars) });
    const error = this.#parts.length > 1 ? -1 : indexOfError(text);
    const from = Math.max(0, error - partChars / 4);
    if (error >= 0) this.#parts.push({ at: offset + from, text: text.slice(from, from + partChars) });
    this.#length = offset + text.length;
    this.#ending = text.slice(-partChars);
  }

  toString(): string {
    let [line, shown] = ['', 0];
    for (const { at, text } of [...this.#parts, { at: this.#length - this.#ending.length, text: this.#ending }]) {
      line += at > shown ? `[… ${at - shown} chars]${text}` : text.slice(shown - at);
      shown = Math.max(shown, at + text.length);
    }
    return line.toWellFormed();
  }
}
