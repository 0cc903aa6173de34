// Reduces a stream of any size to its two ends, its errors and its rare lines.
import { indexOfError, looksLikeError, openingLength } from '../../../digest/general/signals.ts';
import { withoutEscapes } from '../../../digest/general/terminal.ts';
import { EndlessLine } from './endless-line.ts';
import { mostExamples, type Sample, sampleOf } from './sample.ts';
import { Scan } from './scan.ts';
import { type Seen, type Shape, Shapes } from './shapes.ts';

const blockBytes = 1 << 20;
const widestBytes = 2000;
const endLines = 150;
const [linesBefore, linesAfter] = [3, 12];
const newline = 10;

const isError = (text: string): boolean =>
  text.length > openingLength ? indexOfError(text) >= 0 : looksLikeError(text);

export class Sampler {
  readonly #block = Buffer.allocUnsafe(blockBytes + 1);
  #filled = 0;
  readonly #scan = new Scan();
  readonly #shapes = new Shapes();
  /** The lines before those of the current scan. */
  #total = 0;
  readonly #head: Seen[] = [];
  #tail: Seen[] = [];
  /** Shapes whose context has not all arrived. */
  #waiting: Shape[] = [];
  /** The start of the block's first line, if that was longer than a block. */
  #endless?: EndlessLine;

  add(chunk: Buffer): void {
    for (let at = 0; at < chunk.length;) {
      const copied = chunk.copy(this.#block, this.#filled, at, Math.min(chunk.length, at + blockBytes - this.#filled));
      at += copied;
      this.#filled += copied;
      if (this.#filled === blockBytes) this.#drain();
    }
  }

  finish(): Sample {
    const isOpen = this.#filled > 0 ? this.#block[this.#filled - 1] !== newline : this.#endless;
    if (isOpen) this.#block[this.#filled++] = newline;
    if (this.#filled > 0) this.#drain();
    return sampleOf([...this.#head, ...this.#tail], this.#shapes, this.#total);
  }

  #drain(): void {
    const block = this.#block.subarray(0, this.#filled);
    const end = block.lastIndexOf(newline) + 1;
    if (end === 0) (this.#endless ??= new EndlessLine()).add(block);
    else this.#endless?.add(block.subarray(0, block.indexOf(newline)));
    for (let at = 0; at < end; at = this.#scan.starts[this.#scan.count]!) {
      this.#scan.read(block, at, end);
      this.#choose();
      this.#keepNeighbours();
      this.#total += this.#scan.count;
      this.#endless = undefined;
    }
    this.#filled = end === 0 ? 0 : block.copy(block, 0, end);
  }

  #textAt(index: number): string {
    if (index === 0 && this.#endless) return String(this.#endless);
    const start = this.#scan.starts[index]!;
    const end = this.#scan.starts[index + 1]! - 1;
    if (end - start <= widestBytes) return this.#block.toString('utf8', start, end);
    const line = new EndlessLine();
    line.add(this.#block.subarray(start, end));
    return String(line);
  }

  /** A line of the current scan or of the stretch just before it, by its number. */
  #line(at: number): Seen {
    const index = at - this.#total - 1;
    return index < 0 ? this.#tail.at(index)! : { text: this.#textAt(index), at, outline: this.#scan.outlines[index]! };
  }

  #lines(first: number, last: number): Seen[] {
    const length = Math.min(last, this.#total + this.#scan.count) - first + 1;
    return Array.from({ length }, (_, nth) => this.#line(first + nth));
  }

  #choose(): void {
    const { count, shapes, outlines } = this.#scan;
    // Only the end of an endless line was scanned, which says nothing of its shape.
    if (this.#endless) shapes[0] = Math.imul(this.#total + 1, 0x9e3779b1);
    for (let index = 0; index < count; index++) {
      const key = shapes[index]!;
      this.#shapes.countLine(outlines[index]!);
      let shape = this.#shapes.get(key);
      if (!shape && this.#shapes.isNew(key)) {
        shape = this.#shapes.offer(key, outlines[index]!, isError(withoutEscapes(this.#textAt(index))));
        if (shape) this.#waiting.push(shape);
      }
      if (shape && ++shape.count <= mostExamples) shape.examples.push(this.#line(this.#total + index + 1));
    }
  }

  #keepNeighbours(): void {
    const last = this.#total + this.#scan.count;
    this.#waiting = this.#waiting.filter((shape) => {
      if (this.#shapes.get(shape.key) !== shape) return false;
      const { at } = shape.examples[0]!;
      const first = (shape.context.at(-1)?.at ?? Math.max(0, at - linesBefore - 1)) + 1;
      shape.context.push(...this.#lines(first, at + linesAfter));
      return at + linesAfter > last;
    });
    this.#head.push(...this.#lines(this.#head.length + 1, endLines));
    this.#tail = this.#lines(Math.max(1, last - endLines + 1), last);
  }
}
