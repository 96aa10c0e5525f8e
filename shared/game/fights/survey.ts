/** What a change does to the fights that are pinned. The others are too many to run, and nobody asked about them. */
import isEqual from 'react-fast-compare';
import { expectations } from '../../../schemas/kinds/expectations';
import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { figureAt, figureLabel, figureName } from '../../core/figures/names';
import { validFields } from '../../core/project/entry';
import type { FigureChange, Survey, SurveyResult } from '../../core/project/figure-group';
import type { Project } from '../../core/project/project';
import { preview } from '../../core/project/reader';
import { tallyFights, Z_95, type Tally } from '../../rules/fight';
import { FIGHT_DEFAULTS, type FightSetup } from '../../rules/fight-setup';
import { figureAddressOf } from '../../tools/expectations/subject';
import { expectationsIn } from '../../tools/expectations/trial';
import { fightFigures } from './figures';

interface PinnedFight {
  row: Pick<FigureChange, 'kind' | 'id' | 'figure' | 'label'>;
  bossName: string;
  isWinRate: boolean;
  /** Or why it cannot be fought. */
  setup: FightSetup | string;
}

/** The fights that are pinned in the present, as a project has them. */
function pinnedFights(project: Project, present: Project): PinnedFight[] {
  const pins = new Map<string, PinnedFight>();
  for (const entry of expectationsIn(present)) {
    const subject = validFields(entry, expectations, 'subject')?.subject;
    const address = subject && figureAddressOf(present, subject);
    const ref = address && figureAt(present.settings.registry.get(address.kind), address);
    if (!address || ref?.group !== fightFigures) continue;
    const { kind, id, args } = address;
    const input = preview(project, (reader) => fightFigures.read(reader, reader.entry(genusLoci, id), args));
    const row = { kind, id, figure: figureName(ref), label: figureLabel(ref, present.catalog) };
    const setup = input.ok ? (input.held[0]?.message ?? input.value) : input.reason;
    pins.set(`${id} ${row.figure}`, {
      row,
      bossName: present.catalog.titleOf(kind, id),
      isWinRate: address.figure === 'winRate',
      setup,
    });
  }
  return [...pins.values()];
}

/** A figure's mean, and the square of that mean's standard error. */
function meanOf({ runs, wins, rounds, roundsSquared }: Tally, isWinRate: boolean): [number, number] {
  const [sum, squares] = isWinRate ? [wins, wins] : [rounds, roundsSquared];
  const mean = sum / runs;
  return [mean, Math.max(0, squares / runs - mean * mean) / runs];
}

function comparePin(
  { setup: old }: PinnedFight,
  { row, bossName, isWinRate, setup }: PinnedFight,
): SurveyResult {
  if (isEqual(old, setup)) return { effects: [], notes: [] };
  if (typeof setup === 'string' || typeof old === 'string') {
    const reason = typeof setup === 'string' ? `now. ${setup}` : `at that commit. ${old as string}`;
    return {
      effects: [],
      notes: [`The ${row.label} of ${bossName} was not compared: it cannot be fought ${reason}`],
    };
  }
  const { seed, runs } = FIGHT_DEFAULTS;
  const [before, varianceBefore] = meanOf(tallyFights(old, seed, 0, runs), isWinRate);
  const [after, varianceAfter] = meanOf(tallyFights(setup, seed, 0, runs), isWinRate);
  // A difference is noise while the two 95% intervals overlap.
  const isNoise = Math.abs(after - before) <= Z_95 * (Math.sqrt(varianceBefore) + Math.sqrt(varianceAfter));
  return { effects: isNoise ? [] : [{ ...row, before, after }], notes: [] };
}

export const fightSurvey: Survey<PinnedFight[]> = {
  label: 'Pinned fights',
  read: (reader, present) => pinnedFights(reader.project, present),
  differs: (before, after) => !isEqual(before, after),
  compare(_highs, before, after) {
    const results = after.map((pin, at) => comparePin(before[at] ?? pin, pin));
    return {
      effects: results.flatMap(({ effects }) => effects),
      notes: results.flatMap(({ notes }) => notes),
    };
  },
};
