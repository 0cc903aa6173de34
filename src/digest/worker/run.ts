// A run's digest: the lines that the worker picked, and those that skim would keep whatever the worker says.
import type { Notes } from '../../facts/notes.ts';
import { stepDefaults } from '../../generated/step-defaults.ts';
import { type Line, render, sizeOf } from '../lines.ts';
import fit from '../steps/fit.ts';
import type { DigestContext } from '../types.ts';
import { limitRows, summaryRow } from './words.ts';

/** Of the budget. The rest is for errors and the ending, so that a failure cannot be talked away. */
const pickedShare = 0.6;
const markChars = 24;

export function workerRun(notes: Notes, lines: Line[], chars: number, context: DigestContext): string {
  const head = [summaryRow(notes), ...limitRows(notes)].join('\n');
  const room = chars - head.length - 1;
  const picked = new Set<Line>();
  let used = 0;
  for (const at of notes.quoted) {
    const line = lines.find((one) => one.at === at && !one.cut)!;
    const size = sizeOf([line]) + markChars;
    if (used + size > room * pickedShare) continue;
    used += size;
    picked.add(line);
  }
  const pinned = lines.map((line) => (picked.has(line) ? { ...line, pinned: true } : line));
  const budget = { ...stepDefaults.fit, chars: Math.floor(used + room * (1 - pickedShare)) };
  return `${head}\n${render(fit(pinned, budget, context) as Line[])}`;
}
