// The options that say what to price at.
import type { Basis } from '../cost/entry.ts';
import { loadPrices, priceOf } from '../cost/prices.ts';
import { homePath } from '../store/home.ts';
import { UsageError } from './failure.ts';
import { shortPath } from './format.ts';

export interface BasisOptions {
  sessionModel?: string;
  turns?: number;
}

export function basisOf({ sessionModel, turns }: BasisOptions): Basis {
  const prices = loadPrices();
  if (sessionModel !== undefined && !priceOf(sessionModel, prices)) {
    const file = shortPath(homePath('prices.json'));
    const known = [...prices.models.keys()].join(', ');
    throw new UsageError(`--session-model: "${sessionModel}" has no price. Add it to ${file}, or use one of ${known}`);
  }
  return { prices, model: sessionModel, turns };
}
