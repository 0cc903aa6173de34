// What skim says on Claude Code's screen about savings and old results.
import { plural } from '../facts/text.ts';
import type { Retirement } from '../pipeline/retire.ts';

const tokens = (count: number): string => `${count < 1000 ? count : `${Math.round(count / 1000)}k`} tokens`;

/** Undefined while there is nothing to say. */
export function quietLine(netUsd: number, freeableTokens: number): string | undefined {
  const sum = Math.abs(netUsd).toFixed(2);
  const parts = [
    Number(sum) > 0 && `skim: $${sum} ${netUsd > 0 ? 'ahead' : 'behind'}`,
    freeableTokens > 0 && `/skim compact frees ${tokens(freeableTokens)}`,
  ];
  return parts.filter(Boolean).join(' · ') || undefined;
}

export function freedLine({ retired, freedTokens, paybackTurns }: Retirement): string {
  const cache =
    paybackTurns > 0 ? `that repays the cache rewrite in ${plural(paybackTurns, 'turn')}` : 'no cache was lost';
  return `Retired ${plural(retired.size, 'old result')} and freed about ${tokens(freedTokens)}; ${cache}.`;
}

export function keptLine({ kept, freedTokens }: Retirement, isDryRun: boolean): string {
  if (isDryRun && freedTokens > 0)
    return `Nothing was retired, since dry_run is set. It would free ${tokens(freedTokens)}.`;
  const causes = [...new Set(kept)].map((cause) => `${cause} (${kept.filter((one) => one === cause).length})`);
  return `Nothing to retire.${causes.length > 0 ? ` The larger results stay by ${causes.join(', ')}.` : ''}`;
}
