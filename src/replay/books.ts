// Adds stretches up by conversation, rule and command.
import { addTo, entryIn } from '../cost/sums.ts';
import { billOf } from '../cost/turns.ts';
import { costOfPassed, type Stretch, worthOf } from './stretch.ts';

const noFigures = () => ({
  bill: 0,
  turns: 0,
  intercepts: 0,
  trips: 0,
  tokens: 0,
  saved: 0,
  rewrites: 0,
  regrets: 0,
  worstRegrets: 0,
});

export type Figures = ReturnType<typeof noFigures>;

export class Books {
  readonly total = noFigures();
  readonly conversations = new Map<string, Figures>();
  readonly rules = new Map<string, Figures>();
  readonly commands = new Map<string, { calls: number; cost: number }>();
  readonly models = new Set<string>();
  readonly skipped = { torn: 0, unknown: 0, repeated: 0 };
  /** skim's own faults, by message. The result passed, as it would have live. */
  readonly faults = new Map<string, number>();

  add(session: string, { turns, changes, passed }: Stretch): void {
    if (turns.length === 0) return;
    const wholes = [this.total, entryIn(this.conversations, session, noFigures)];
    addTo(wholes, { bill: billOf(turns), turns: turns.length });
    for (const { model } of turns) this.models.add(model);
    for (const change of changes) {
      const amounts = { ...worthOf(turns, change), intercepts: 1, trips: change.trips.length + Number(change.refused) };
      addTo([...wholes, entryIn(this.rules, change.rule, noFigures)], amounts);
    }
    for (const output of passed) {
      const command = entryIn(this.commands, output.command, () => ({ calls: 0, cost: 0 }));
      command.calls++;
      command.cost += costOfPassed(turns, output);
    }
  }
}
