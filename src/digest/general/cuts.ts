import { isBlank, isLoose, type Line } from '../lines.ts';

/** Puts the first plural of a phrase such as `lines of advice` or `passed tests` in the singular. */
const singular = (phrase: string) =>
  phrase.replace(/(ies|(?<=ss|x|[cs]h)es|(?<=[a-z][^\Wisu])s)(?![\w'.])/, (ending) => (ending === 'ies' ? 'y' : ''));

/** Cuts lines from anywhere in a text and charges each to a mark, so that scattered cuts share one count. */
export class Cuts {
  /** The characters cut so far. */
  size = 0;
  readonly #lines: Line[];
  readonly #gone: Uint8Array;
  readonly #marks = new Map<number, Line[]>();

  constructor(lines: Line[]) {
    this.#lines = lines;
    this.#gone = new Uint8Array(lines.length);
  }

  /** A new mark, to stand before the line at `index` if anything is charged to it. */
  mark(index: number, text: string): Line {
    const mark = { text, at: 0, cut: 0 };
    if (!this.#marks.get(index)?.push(mark)) this.#marks.set(index, [mark]);
    return mark;
  }

  /** The same for a mark that names its lines in the plural. */
  markPlural(index: number, text: string): Line {
    return Object.assign(this.mark(index, text), { one: singular(text) });
  }

  has(index: number): boolean {
    return this.#gone[index] === 1;
  }

  /** Pinned lines and earlier marks stay. Blank lines go uncounted, so that a count is of what its mark names. */
  take(start: number, end: number, mark: Line): void {
    for (let index = start; index < end; index++) {
      const line = this.#lines[index]!;
      if (!isLoose(line) || this.#gone[index]) continue;
      this.#gone[index] = 1;
      this.size += line.text.length + 1;
      if (isBlank(line)) continue;
      mark.at ||= line.at;
      mark.cut!++;
    }
  }

  /** Cuts each heading whose lines, up to the next blank line or heading, are all cut. */
  takeEmptyHeadings(headings: number[]): void {
    let mark: Line | undefined;
    headings.forEach((heading, nth) => {
      const limit = headings[nth + 1] ?? this.#lines.length;
      let end = heading + 1;
      while (end < limit && this.#gone[end]) end++;
      if (end === heading + 1 || (end < limit && !isBlank(this.#lines[end]!))) return;
      this.take(heading, heading + 1, (mark ??= this.markPlural(heading, 'file headings')));
    });
  }

  /** Visits what is left in order: each line with its index, and each new mark with none. */
  visit(visitor: (line: Line, index?: number) => void): void {
    // A blank line after a cut may end a block, so it goes only if it would follow another or a mark that does.
    let [afterCut, inBlock] = [false, false];
    for (let index = 0; index <= this.#lines.length; index++) {
      if (this.#marks.has(index)) for (const mark of this.#marks.get(index)!) if (mark.cut) visitor(mark);
      const line = this.#lines[index];
      if (!line) break;
      if (this.#gone[index]) afterCut = true;
      else if (!(afterCut && !inBlock && isBlank(line) && isLoose(line))) {
        visitor(line, index);
        afterCut = false;
        if (!line.cut) inBlock = !isBlank(line);
      }
    }
  }

  /** What is left; the very lines that were given if nothing was cut. */
  apply(): Line[] {
    if (this.size === 0) return this.#lines;
    const result: Line[] = [];
    this.visit((line) => result.push(line));
    return result;
  }
}
