import type { Line } from './lines.ts';
import type { Digest, DigestContext } from './types.ts';

type Outcome = Line[] | Digest;

/**
 * Returns lines for the next step to work on, or a finished digest, which ends the run.
 * A step that does not recognise its input returns the lines that it was given.
 */
export type Step<Options> = (lines: Line[], options: Options, context: DigestContext) => Outcome | Promise<Outcome>;
