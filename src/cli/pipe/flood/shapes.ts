// Which shapes of line are worth keeping from an endless stream, in bounded memory.
import type { Line } from '../../../digest/lines.ts';

export interface Shape {
  key: number;
  outline: number;
  isError: boolean;
  /** How many lines had it. */
  count: number;
  /** Its first few lines. */
  examples: Line[];
  /** The lines around the first. */
  context: Line[];
}

const slotBits = 17;
/** Of errors and of other lines, this many shapes each are sure of a place. */
const places = 300;

/** Counts by hash. When two hashes want one slot the older is forgotten, so a count is never too high. */
class Tally {
  readonly #keys = new Int32Array(1 << slotBits);
  readonly #counts = new Uint32Array(1 << slotBits);

  get(key: number): number {
    const slot = key >>> (32 - slotBits);
    return this.#keys[slot] === key ? this.#counts[slot]! : 0;
  }

  add(key: number): number {
    const slot = key >>> (32 - slotBits);
    const count = this.get(key) + 1;
    this.#keys[slot] = key;
    return (this.#counts[slot] = count);
  }
}

/** Errors and other lines compete apart, so that neither crowds the other out. */
class Pool {
  shapes: Shape[] = [];
  /** How many shapes each outline has had. A line whose outline has few is the rare one. */
  readonly outlines = new Tally();
  /** The rank that a newcomer must beat. */
  bar = Infinity;

  /** Lower is rarer. The hash breaks ties, which spreads the choice evenly over the stream. */
  rankOf(key: number, outline: number): number {
    return this.outlines.get(outline) + (key >>> 0) / 2 ** 32;
  }

  /** Returns the shapes that have lost their place. */
  add(shape: Shape): Shape[] {
    if (this.shapes.push(shape) < places * 2) return [];
    const rank = ({ key, outline }: Shape) => this.rankOf(key, outline);
    this.shapes.sort((a, b) => rank(a) - rank(b));
    this.bar = rank(this.shapes[places]!);
    return this.shapes.splice(places);
  }
}

export class Shapes {
  readonly #kept = new Map<number, Shape>();
  readonly #met = new Tally();
  readonly #errors = new Pool();
  readonly #others = new Pool();

  get all(): Shape[] {
    return [...this.#kept.values()];
  }

  get(key: number): Shape | undefined {
    return this.#kept.get(key);
  }

  /** True the first time that it is asked about a shape. */
  isNew(key: number): boolean {
    return this.#met.add(key) === 1;
  }

  /** Returns the new shape's record, if it is rare enough to keep. */
  offer(key: number, outline: number, isError: boolean): Shape | undefined {
    const pool = isError ? this.#errors : this.#others;
    pool.outlines.add(outline);
    if (pool.rankOf(key, outline) >= pool.bar) return undefined;
    const shape: Shape = { key, outline, isError, count: 0, examples: [], context: [] };
    this.#kept.set(key, shape);
    for (const loser of pool.add(shape)) this.#kept.delete(loser.key);
    return this.#kept.get(key);
  }
}
