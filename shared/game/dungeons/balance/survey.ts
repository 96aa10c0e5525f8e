import type { Highs } from 'highs';
import type { FigureChange, Survey, SurveyResult } from '../../../core/project/figure-group';
import { differs } from '../../../tools/review/effect';
import { TimeBudget } from '../solver/budget';
import { groundsOf, readDungeons, type Dungeons } from '../solver/dungeons';
import { Explorer } from './reach';
import { solve } from './solve';
import { bestRaw } from './figures';

const SECONDS_FOR_BEST_BUILDS = 15;

/** The records whose true-or-false figure has changed. A new record is listed only if its figure is false. */
function flips(
  about: Pick<FigureChange, 'kind' | 'figure' | 'label'>,
  was: ReadonlyMap<string, boolean>,
  now: ReadonlyMap<string, boolean>,
): FigureChange[] {
  return [...now]
    .filter(([id, after]) => (was.get(id) ?? true) !== after)
    .map(([id, after]) => ({ ...about, id, before: was.get(id) ?? null, after }));
}

function reachable(explorer: Explorer): Map<string, boolean> {
  const budget = new TimeBudget(Infinity);
  return new Map(
    explorer.dungeons.synergies.map((each) => [
      each.id,
      explorer.reach(each, budget).state !== 'unreachable',
    ]),
  );
}

function fillable({ boards, unfillable }: Explorer): Map<string, boolean> {
  return new Map([
    ...boards.map(({ schematic }) => [schematic.id, true] as const),
    ...unfillable.map(({ id }) => [id, false] as const),
  ]);
}

function surveyChange(highs: Highs, before: Dungeons, after: Dungeons): SurveyResult {
  const [was, now] = [new Explorer(highs, before), new Explorer(highs, after)];
  const effects = [
    ...flips(
      { kind: 'synergies', figure: 'reachable', label: 'is reachable' },
      reachable(was),
      reachable(now),
    ),
    ...flips(
      { kind: 'schematics', figure: 'fillable', label: 'can be filled' },
      fillable(was),
      fillable(now),
    ),
  ];
  const sameGrounds = groundsOf(before) === groundsOf(after);
  const pairs = now.boards.flatMap(({ schematic }) => {
    const old = was.boards.find((board) => board.schematic.id === schematic.id)?.schematic;
    return !old || (sameGrounds && JSON.stringify(old) === JSON.stringify(schematic))
      ? []
      : { old, schematic };
  });
  const budget = new TimeBudget(SECONDS_FOR_BEST_BUILDS);
  const unproved: string[] = [];
  for (const [at, { old, schematic }] of pairs.entries()) {
    const options = { seconds: budget.shareOf(pairs.length - at) / 2, ties: 'any' } as const;
    const first = budget.left > 0 && solve(highs, before, old, options);
    const second = first && first.proved && solve(highs, after, schematic, options);
    const { id } = schematic;
    if (!first || !second || !second.proved) unproved.push(id);
    else if (differs(first.bound, second.bound))
      effects.push({
        kind: 'schematics',
        id,
        figure: bestRaw.name,
        label: bestRaw.label,
        before: first.bound,
        after: second.bound,
      });
  }
  const note = `Best totals were not proved in the time, and are left out, for: ${unproved.join(', ')}.`;
  return { effects, notes: unproved.length > 0 ? [note] : [] };
}

/** What a change does to reach and to best builds. */
export const dungeonSurvey: Survey<Dungeons> = {
  label: 'Reach and best builds',
  read: (reader) => readDungeons(reader),
  differs: (before, after) =>
    groundsOf(before) !== groundsOf(after) ||
    JSON.stringify(before.schematics) !== JSON.stringify(after.schematics),
  compare: surveyChange,
};
