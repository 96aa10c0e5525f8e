import type { Highs } from 'highs';
import { sum } from '../../rules';
import { Budget } from '../budget';
import type { Lineup } from '../dungeons';
import type { Board } from './board';
import type { Prize } from './conditions';
import { headStart } from './head-start';
import { Model, type Goal } from './model';
import type { Limits } from './program';

export interface Found {
  lineup?: Lineup;
  finished: boolean;
  /** No build has prizes worth more. */
  bound: number;
}

/** With no more prizes than this, the solver is quicker than a head start. */
const FEW_PRIZES = 8;

const mostOf = ({ worth, extras }: Prize): number =>
  worth + Math.max(0, ...extras.map((extra) => extra.worth));

export function search(
  highs: Highs,
  board: Board,
  goal: Goal,
  limits: Limits,
  onProgress?: (lineup: Lineup | undefined, bound: number) => void,
): Found {
  const { must } = goal;
  let seated = must === false ? undefined : board.anyLegal();
  if (!seated) return { finished: true, bound: 0 };
  const budget = new Budget(limits.seconds);
  const prizes = goal.prizes?.filter(({ when, worth }) => when !== false && worth > 0) ?? [];
  const ceiling = sum(prizes.map(mostOf));
  const model = new Model(board, { ...goal, prizes });
  const { program, seating } = model;
  let start: Float64Array | undefined;
  if (goal.keeping === undefined && prizes.length > FEW_PRIZES) {
    seated = headStart(board, model.roster, { must, prizes }, new Budget(budget.left / 2));
    start = program.run(highs, { seconds: budget.left }, { fixed: seating.countsOf(seated) }).values;
  }
  const watcher =
    onProgress &&
    ((best: Float64Array | undefined, most: number) =>
      onProgress(best && seating.lineupOf(best), Math.min(most, ceiling)));
  if (start) watcher?.(start, ceiling);
  for (;;) {
    const { finished, values, bound } = program.run(
      highs,
      { ...limits, seconds: budget.left },
      { start, watcher },
    );
    const lineup = values && seating.lineupOf(values);
    if (!finished) {
      const fallback = start || must === true ? seated.map(({ monster }) => monster) : undefined;
      // A search that is stopped before it starts reports a bound that means nothing.
      return { lineup: lineup ?? fallback, finished, bound: bound > 0 ? Math.min(bound, ceiling) : ceiling };
    }
    if (!values || !lineup || !model.refute(values, lineup))
      return { lineup, finished, bound: Math.max(0, bound) };
  }
}
