import { sizeOf } from '../lines.ts';
import type { Family } from './families.ts';
import { withoutGutter } from './roles.ts';
import type { Survey } from './survey.ts';

const failedTest =
  /\bFAIL(?:ED|URE)?\b|^\s*(?:not ok|[✗✘✕✖×❌●] |\(fail\))|Assertion|\bassert(?:ion)?\b|panicked at|^\W*Failed\b|Failure\b|\b\d+ fail(?:ed|ing)|^E {2}/;
const [linesBefore, linesAfter, printReach] = [4, 16, 250];

/** A failing test's prints stay whole up to this many of a kind, and this many characters in all; past that, the last do. */
const [mostPrints, printsRoom, lastPrints] = [60, 3000, 5];
/** The lines that a runner may wrap around one print. */
const widestPrint = 6;
const longestBurst = 800;

/** Whether an error line is one with which test runners report a failure. */
export const isFailedTest = (text: string): boolean => failedTest.test(withoutGutter(text));

/** How each line stands to the errors that are still shown. */
export interface Vicinity {
  /** 1 on an error, more on the lines around it, 0 elsewhere. A line before an error counts as further than one after. */
  distance: Uint8Array;
  /** Which error that is, from 0. */
  ordinal: Uint32Array;
  errors: number;
  testFailed: boolean;
  /** Set on what stands between a failed test and the nearest passes, which is where its prints are. */
  printed: Uint8Array;
}

export function vicinityOf({ lines, roles }: Survey, isGone: (index: number) => boolean): Vicinity {
  const [distance, printed] = [new Uint8Array(lines.length), new Uint8Array(lines.length)];
  const ordinal = new Uint32Array(lines.length);
  /** Visits the lines on one side of an error, up to `reach` of them or the next pass, bar or error. */
  const walk = (from: number, way: number, reach: number, visit: (index: number, steps: number) => unknown) => {
    for (let index = from + way, steps = 1; steps <= reach && index >= 0 && index < lines.length; index += way) {
      const role = roles[index];
      if (role === 'pass' || (role === 'error' && !isGone(index)) || visit(index, steps) === false) break;
      if (role !== 'blank' && role !== 'rule' && !isGone(index)) steps++;
    }
  };
  let nth = 0;
  let testFailed = false;
  for (let error = roles.indexOf('error'); error >= 0; error = roles.indexOf('error', error + 1)) {
    if (isGone(error)) continue;
    const near = (weight: number) => (index: number, steps: number) => {
      if (distance[index] && distance[index]! <= 1 + steps * weight) return;
      distance[index] = 1 + steps * weight;
      ordinal[index] = nth;
    };
    near(0)(error, 0);
    walk(error, -1, linesBefore, near(2));
    walk(error, 1, linesAfter, near(1));
    if (isFailedTest(lines[error]!.text)) {
      testFailed = true;
      const print = (index: number) => roles[index] !== 'progress' && (printed[index] = 1);
      for (const way of [-1, 1]) walk(error, way, printReach, print);
    }
    nth++;
  }
  return { distance, ordinal, errors: nth, testFailed, printed };
}

/** Says which lines of a family a failure needs, so that they are not folded. */
export class FailureNeeds {
  readonly #survey: Survey;
  readonly #vicinity: Vicinity;
  #room = printsRoom;

  constructor(survey: Survey, vicinity: Vicinity) {
    this.#survey = survey;
    this.#vicinity = vicinity;
  }

  among(family: Family): Set<number> {
    return new Set(
      this.#survey.roles[family[0]!] === 'pass' ? [] : [...this.#context(family), ...this.#prints(family)],
    );
  }

  /** The report around an error, unless that is only more of the same; and the step that an early error came after. */
  #context(family: Family): number[] {
    const { roles } = this.#survey;
    const { distance, ordinal, printed } = this.#vicinity;
    const near = family.filter((line, nth) => {
      if (!distance[line]) return false;
      const inRun = family[nth - 2] === line - 2 || family[nth + 2] === line + 2;
      return (roles[line] === 'plain' && !inRun) || (roles[line + 1] === 'error' && ordinal[line]! < 3);
    });
    if (near.length * 3 >= family.length) return near;
    return near.filter((line) => distance[line]! <= (printed[line] ? 8 : 3)).slice(0, 12);
  }

  /** What a failing test printed: lines close together that hardly occur elsewhere. The others lose their flag. */
  #prints(family: Family): number[] {
    const { lines, roles } = this.#survey;
    const { printed, testFailed } = this.#vicinity;
    // Buffering can put prints far from their failure, so one short, unbroken burst counts wherever it stands.
    const isBurst = family.length <= mostPrints && family.at(-1)! - family[0]! < family.length;
    const isShort =
      isBurst && roles[family[0]!] === 'plain' && sizeOf(family.map((line) => lines[line]!)) <= longestBurst;
    if (testFailed && isShort) for (const line of family) printed[line] = 1;
    const flagged = family.filter((line) => printed[line]);
    const close = flagged.filter((line, nth) => line - (flagged[nth - 1] ?? line) <= widestPrint).length;
    const arePrints = flagged.length * 2 > family.length && close * 4 > flagged.length * 3;
    const size = arePrints && flagged.length <= mostPrints ? sizeOf(flagged.map((line) => lines[line]!)) : Infinity;
    if (size <= this.#room) {
      this.#room -= size;
      return flagged;
    }
    const kept = arePrints ? flagged.splice(-lastPrints) : [];
    for (const line of flagged) printed[line] = 0;
    return kept;
  }
}
