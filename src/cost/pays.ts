import type { Call } from '../facts/call.ts';
import { tokensOf } from './tokens.ts';

/** Result tokens whose lifetime cost is that of one more turn. */
export const turnTokens = 1800;

/** Whether a digest of this many characters is expected to repay a trip back. */
export const pays = (chars: number, call: Call): boolean => tokensOf(chars, call.model) > 1.4 * turnTokens;
