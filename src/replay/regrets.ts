// Charges a trip back whenever the recorded agent used something that skim would have kept from it.
import type { Subject } from '../facts/subject.ts';
import type { Memory } from '../store/memory.ts';
import { needsOf } from './needs.ts';
import { rangesAround, typicalRangeChars } from './ranges.ts';
import { type Hidden, Sight } from './sight.ts';
import type { Trip } from './stretch.ts';
import { stringsIn } from './words.ts';

export class Regrets {
  readonly sight = new Sight();

  constructor(
    private readonly memory: Memory,
    private readonly agentId: string | undefined,
  ) {}

  /** The pipeline hears of each trip, so that a rule backs off as it would live. */
  #add({ change }: Hidden, trip: Trip): void {
    const presumed = change.trips.find((earlier) => earlier.presumed);
    if (presumed && !trip.writtenChars) {
      Object.assign(presumed, { chars: Math.max(presumed.chars, trip.chars), presumed: false });
      return;
    }
    change.trips.push(trip);
    this.memory.add(this.agentId, { type: 'regretted', rule: change.rule, chars: trip.chars });
  }

  #fetchWhole(hidden: Hidden, at: number): void {
    this.#add(hidden, { at, chars: hidden.change.before });
    this.sight.reveal(hidden);
  }

  hide(hidden: Hidden, isBareMap: boolean): void {
    this.sight.show(hidden.digest);
    this.sight.hide(hidden);
    if (isBareMap) this.#add(hidden, { at: hidden.change.from, chars: typicalRangeChars(hidden), presumed: true });
  }

  /** The agent needs all of this file, if it has seen only a map of it. */
  fetchFile(path: string | undefined, at: number): void {
    const hidden = this.sight.hiddenFile(path);
    if (hidden) this.#fetchWhole(hidden, at);
  }

  chargeFor(subject: Subject, at: number): void {
    const written = stringsIn(subject.call.input).join('\n');
    const overwritten = subject.call.tool === 'Write' && this.sight.hiddenFile(subject.file());
    if (overwritten) {
      // The Write guard refuses it: the agent reads the file and writes the call again.
      this.#add(overwritten, { at, chars: 0, writtenChars: written.length });
      this.#fetchWhole(overwritten, at);
    }
    const needs = this.sight.hidesAnything && needsOf(subject);
    for (const [hidden, offsets] of needs ? this.sight.drawnOn(needs, at) : []) {
      if (!hidden.file) this.#fetchWhole(hidden, at);
      else {
        const span = needs && needs.file === hidden.file ? needs.quotes.flat().length : 0;
        const { text, chars } = rangesAround(hidden, offsets, span);
        this.#add(hidden, { at, chars });
        this.sight.show(text);
      }
    }
    this.sight.show(written);
  }
}
