// What a digest asks of the worker, and what comes back once it has been checked against the source.
import type { LineRange } from './call.ts';

export type Task = 'file' | 'search' | 'run';

/** A line of the source, with its 1-based number. */
export interface Row {
  text: string;
  at: number;
}

export interface Question {
  task: Task;
  /** In order. */
  rows: Row[];
  exitCode?: number;
}

/** A stretch of a file, or a cluster of matches. */
export interface Part {
  /** The worker's own words. */
  about: string;
  ranges: LineRange[];
}

export interface Notes {
  /** The worker's own words. */
  summary: string;
  /** No two share a line. */
  parts: Part[];
  /** Each name stands in its line. */
  symbols: { name: string; at: number }[];
  /** The lines that the worker quoted. */
  quoted: number[];
  /** The lines that were past the worker's limits. */
  unseen?: LineRange;
  /** The number of lines that it was shown only the start of. */
  shortened: number;
  cached: boolean;
}

/** The most that the worker is shown. */
export const workerLimits = { lines: 2000, bytes: 128_000, width: 2000 };
