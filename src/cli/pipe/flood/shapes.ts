// Which shapes of line are worth keeping from an endless stream, in bounded memory.

export interface Seen {
  text: string;
  /** Its 1-based number. */
  at: number;
  outline: number;
}

export interface Shape {
  key: number;
  outline: number;
  isError: boolean;
  /** How many lines had it. */
  count: number;
  /** Its first few lines. */
  examples: Seen[];
  /** The lines around the first. */
  context: Seen[];
}

const slotBits = 16;
/** Of errors and of other lines, this many shapes each are sure of a place. */
const places = 100;

/** Counts by hash. When two hashes want one slot the older is forgotten, so a count is never too high. */
class Tally {
  /** A key, then its count. */
  readonly #slots = new Int32Array(2 << slotBits);

  get(key: number): number {
    const slot = (key >>> (32 - slotBits)) * 2;
    return this.#slots[slot] === key ? this.#slots[slot + 1]! : 0;
  }

  add(key: number): number {
    const slot = (key >>> (32 - slotBits)) * 2;
    const count = this.get(key) + 1;
    this.#slots[slot] = key;
    return (this.#slots[slot + 1] = count);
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
  readonly #lines = new Tally();
  readonly #errors = new Pool();
  readonly #others = new Pool();

  get all(): Shape[] {
    return [...this.#kept.values()];
  }

  get(key: number): Shape | undefined {
    return this.#kept.get(key);
  }

  countLine(outline: number): void {
    this.#lines.add(outline);
  }

  linesWith(outline: number): number {
    return this.#lines.get(outline);
  }

  /** How many shapes of its kind share this one's outline. */
  variantsOf({ isError, outline }: Shape): number {
    return (isError ? this.#errors : this.#others).outlines.get(outline);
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
