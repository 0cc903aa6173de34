// The part of a text that the worker is shown.
import type { LineRange } from '../facts/call.ts';
import { type Question, type Row, workerLimits } from '../facts/notes.ts';

export interface Excerpt {
  rows: Row[];
  unseen?: LineRange;
  shortened: number;
}

/** Of a run's excerpt. The rest goes to its end, where failures and totals are. */
const headShare = 0.25;

/** Every line starts with its number and holds no line break of any kind, so none can pass for the prompt's own. */
export const numbered = ({ at, text }: Row): string => `${at}\t${text}\n`;

function shown({ at, text }: Row): Row {
  const start = text.slice(0, workerLimits.width).toWellFormed();
  return { at, text: start.replace(/[\0-\x08\n-\x1f\x85\u2028\u2029]/g, ' ') };
}

/** How many of the leading rows fit in a share of the limits. */
function fitting(rows: Row[], share: number): number {
  let bytes = workerLimits.bytes * share;
  const most = rows.slice(0, workerLimits.lines * share);
  const over = most.findIndex((row) => (bytes -= Buffer.byteLength(numbered(shown(row)))) < 0);
  return over < 0 ? most.length : over;
}

export function excerptOf({ task, rows }: Question): Excerpt {
  const whole = fitting(rows, 1);
  const isSplit = task === 'run' && whole < rows.length;
  const head = isSplit ? fitting(rows, headShare) : whole;
  const tail = isSplit ? fitting(rows.slice(head).reverse(), 1 - headShare) : 0;
  const taken = [...rows.slice(0, head), ...rows.slice(rows.length - tail)];
  return {
    rows: taken.map(shown),
    unseen: taken.length < rows.length ? [rows[head]!.at, rows.at(-1 - tail)!.at] : undefined,
    shortened: taken.filter(({ text }) => text.length > workerLimits.width).length,
  };
}
