// What the agent would have in its context with skim, what was kept from it, and which of that a later call used.
import { parseHits } from '../digest/search/hits.ts';
import { once } from '../facts/once.ts';
import type { Needs } from './needs.ts';
import type { Change } from './stretch.ts';
import { indexOfWord, wordsOf } from './words.ts';

/** The original behind a digest. */
export interface Hidden {
  change: Change;
  /** As much of it as the recorded agent saw. */
  text: string;
  digest: string;
  /** The call's input, as text. */
  asked: string;
  /** Set if it is a whole file, of which a range can be read. */
  file?: string;
}

/** Shorter lines turn up in unrelated text by chance. */
const tellingChars = 12;

export class Sight {
  readonly #shown: string[] = [];
  readonly #hidden = new Map<Hidden, () => ReturnType<typeof parseHits>>();
  /** Words of the originals that have not yet been found among what is shown, with the latest original of each. */
  readonly #words = new Map<string, Hidden>();
  chars = 0;

  get hidesAnything(): boolean {
    return this.#hidden.size > 0;
  }

  show(text: string): void {
    this.#shown.push(text);
    this.chars += text.length;
  }

  unshow(text: string): void {
    const index = this.#shown.indexOf(text);
    if (index < 0) return;
    this.#shown.splice(index, 1);
    this.chars -= text.length;
  }

  hide(hidden: Hidden): void {
    this.#hidden.set(
      hidden,
      once(() => (hidden.file ? [] : parseHits(hidden.text))),
    );
    for (const word of wordsOf(hidden.text)) this.#words.set(word, hidden);
    this.chars += hidden.text.length;
  }

  /** All of an original has come back. */
  reveal(hidden: Hidden): void {
    this.#hidden.delete(hidden);
    this.show(hidden.text);
  }

  hiddenFile = (path: string | undefined): Hidden | undefined =>
    path === undefined ? undefined : [...this.#hidden.keys()].findLast((hidden) => hidden.file === path);

  #showsTogether = (lines: string[]): boolean =>
    this.#shown.findLastIndex((text) => lines.every((line) => text.includes(line))) >= 0;

  /** An Edit's text must have been seen in one piece. Lines that the file did not have then are the agent's own. */
  #sourceOfQuote(lines: string[], file: string | undefined): [Hidden, number] | undefined {
    const mapped = this.hiddenFile(file);
    const old = mapped ? lines.filter((line) => mapped.text.includes(line)) : lines;
    if (old.length === 0 || this.#showsTogether(old)) return undefined;
    if (mapped) return [mapped, mapped.text.indexOf(old[0]!)];
    for (const line of lines.filter(({ length }) => length >= tellingChars)) {
      const hidden = [...this.#hidden.keys()].findLast(({ text }) => text.includes(line));
      if (hidden && !this.#showsTogether([line])) return [hidden, hidden.text.indexOf(line)];
    }
    return undefined;
  }

  #sourceOfName(name: string): [Hidden, number] | undefined {
    const hidden = this.#words.get(name);
    if (!hidden || !this.#hidden.has(hidden)) return undefined;
    this.#words.delete(name);
    const isShown = this.#shown.findLastIndex((text) => indexOfWord(text, name) >= 0) >= 0;
    return isShown ? undefined : [hidden, indexOfWord(hidden.text, name)];
  }

  /** An output gave line numbers in this range, and nothing that is shown of that file has any of them. */
  #sourceOfPlace({ name, range: [start, end] }: NonNullable<Needs['place']>): [Hidden, number] | undefined {
    for (const [hidden, hits] of [...this.#hidden].reverse()) {
      if (hidden.file || !(hidden.text.includes(name) || hidden.asked.includes(name))) continue;
      const given = [
        ...hits().flatMap(({ path, line }) => ((path || hidden.asked).includes(name) ? line : [])),
        ...hidden.text
          .split(`${name}:`)
          .slice(1)
          .map((rest) => Number.parseInt(rest, 10)),
      ].filter((line) => line >= start && line <= end);
      const hasOne = (text: string) => given.some((line) => indexOfWord(text, String(line)) >= 0);
      if (given.length === 0 || hasOne(hidden.digest)) continue;
      if (!this.#shown.some((text) => given.some((line) => indexOfWord(text, `${name}:${line}`) >= 0)))
        return [hidden, 0];
    }
    return undefined;
  }

  /** The originals that a call of this turn drew on, each with the offsets of what it used. */
  drawnOn({ file, quotes, names, place }: Needs, turn: number): Map<Hidden, number[]> {
    const sources = [
      ...quotes.map((lines) => this.#sourceOfQuote(lines, file)),
      ...[...names].map((name) => this.#sourceOfName(name)),
      place && this.#sourceOfPlace(place),
    ];
    const drawn = new Map<Hidden, number[]>();
    for (const [hidden, offset] of sources.filter((source) => source !== undefined)) {
      if (hidden.change.from <= turn) drawn.set(hidden, [...(drawn.get(hidden) ?? []), offset]);
    }
    return drawn;
  }
}
