import { withoutGutter } from './roles.ts';
import type { Survey } from './survey.ts';

const failedTest =
  /\bFAIL(?:ED|URE)?\b|^\s*(?:not ok|[✗✘✕✖×❌●] |\(fail\))|Assertion|\bassert(?:ion)?\b|panicked at|Failed test|Failure\b|\b\d+ fail(?:ed|ing)|^E {2}/;
const [linesBefore, linesAfter, printReach] = [4, 16, 250];

/** How each line stands to the errors that are still shown. */
export interface Vicinity {
  /** 1 on an error, more on the lines around it, 0 elsewhere. A line before an error counts as further than one after. */
  distance: Uint8Array;
  /** Which error that is, from 0. */
  ordinal: Uint32Array;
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
    if (failedTest.test(withoutGutter(lines[error]!.text))) {
      const print = (index: number) => roles[index] !== 'progress' && (printed[index] = 1);
      for (const way of [-1, 1]) walk(error, way, printReach, print);
    }
    nth++;
  }
  return { distance, ordinal, printed };
}
