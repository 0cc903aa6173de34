// The figures of a replay, as `--json` gives them. Money is in dollars, and a share is of the whole bill.
import { assumptionsAbout, type Prices } from '../cost/prices.ts';
import type { Books, Figures } from './books.ts';

const listedCommands = 10;

export type Report = ReturnType<typeof reportOf>;

export function reportOf(books: Books, prices: Prices) {
  const { bill, turns, worstRegrets } = books.total;
  const shareOf = (dollars: number) => (bill > 0 ? dollars / bill : 0);
  const netOf = ({ intercepts, trips, tokens, saved, regrets }: Figures) => ({
    saved,
    regrets,
    net: saved - regrets,
    netShare: shareOf(saved - regrets),
    intercepts,
    trips,
    tokensSaved: tokens,
  });
  const worstNet = books.total.saved - worstRegrets;
  const conversations = [...books.conversations.values()];
  return {
    bill,
    ...netOf(books.total),
    /** Already taken off `saved`. */
    cacheRewrites: books.total.rewrites,
    worstCase: { regrets: worstRegrets, net: worstNet, netShare: shareOf(worstNet) },
    turns,
    conversations: conversations.length,
    behind: conversations.filter(({ saved, regrets }) => saved < regrets).length,
    rules: [...books.rules].map(([rule, figures]) => ({ rule, ...netOf(figures) })).sort((a, b) => b.net - a.net),
    unhelped: [...books.commands]
      .map(([command, { calls, cost }]) => ({ command, calls, cost, share: shareOf(cost) }))
      .sort((a, b) => b.cost - a.cost)
      .slice(0, listedCommands),
    skipped: books.skipped,
    faults: [...books.faults].map(([message, count]) => ({ message, count })),
    pricesAsOf: prices.asOf,
    assumptions: assumptionsAbout(books.models, prices),
  };
}
