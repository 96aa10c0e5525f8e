import { afterEach, expect, test, vi } from 'vitest';
import { readProject } from '../../../../cli/support/context';
import { readOrFail } from '../../../../cli/support/solving';
import { allOld, filledFrom } from '../../../../renderer/features/balance/shown-report';
import {
  balanceReport,
  isComplete,
  readReportInput,
  type BalanceReport,
  type ReportInput,
} from '../../../../shared/game/dungeons/balance/report';
import { randomLineups } from '../../../../shared/game/dungeons/balance/spread';
import { SolverBoard } from '../../../../shared/game/dungeons/solver/board';
import { evaluateLineup } from '../../../../shared/game/dungeons/solver/dungeons';
import { seeded } from '../../../../shared/game/dungeons/solver/random';
import * as search from '../../../../shared/game/dungeons/solver/search';
import { loadSolver } from '../../../../shared/node/solver';
import { sum } from '../../../../shared/rules';
import { SAMPLE } from '../../../support/projects';

afterEach(() => vi.restoreAllMocks());

const highs = await loadSolver();
const IDS = ['barrow_row', 'small_den', 'wyrm_roost'];
const sample = readOrFail(await readProject(SAMPLE), (reader) => readReportInput(reader));
const schematics = sample.dungeons.schematics.filter(({ id }) => IDS.includes(id));
const input: ReportInput = {
  ...sample,
  dungeons: { ...sample.dungeons, schematics },
  seconds: Infinity,
  samples: 40,
};
const before = balanceReport(highs, input);

const byId = (items: any[], id: string) => items.find((each) => each.id === id);
const totalsOf = (report: BalanceReport) => [
  report.synergies.map(({ state }) => state),
  report.idleMonsters,
  report.schematics.map(({ id, best, random, top }) => [
    id,
    random,
    best.map(({ build, proved }) => [build?.effective.value, proved]),
    top?.builds.map(({ raw }) => raw.value),
  ]),
];

/** The report after an edit, the schematics whose best builds it searched for, and what it first sent. */
function after(edit: (dungeons: any) => void) {
  const edited = structuredClone(input);
  edit(edited.dungeons);
  const afresh = balanceReport(highs, edited);
  const findLineup = vi.spyOn(search, 'findLineup');
  let first: BalanceReport | undefined;
  const report = balanceReport(
    highs,
    { ...edited, answers: structuredClone(before.answers) },
    ({ soFar }) => {
      first ??= structuredClone(soFar);
    },
  );
  expect(isComplete(report)).toBe(true);
  expect(totalsOf(report)).toEqual(totalsOf(afresh));
  const searched = findLineup.mock.calls
    .filter(([, , goal]) => goal.prizes)
    .map(([, board]) => board.schematic.id);
  return { report, first, searched: [...new Set(searched)] };
}

test.each<[string, string[], (dungeons: any) => void]>([
  ["a monster's power", [], ({ monsters }) => (monsters[0].basePower = 9999)],
  ["a monster's id", [], ({ monsters }) => (monsters[0].id = 'renamed')],
  ['the soft cap', [], ({ rules }) => (rules.softCap.knee = 10)],
  ['a copy of a schematic', [], (dungeons) => dungeons.schematics.push({ ...schematics[0], id: 'copy' })],
  [
    'a slot',
    ['small_den'],
    (dungeons) => (byId(dungeons.schematics, 'small_den').slots[1].allowedTypes = ['Demon']),
  ],
  [
    'a weight',
    ['wyrm_roost'],
    (dungeons) => (byId(dungeons.schematics, 'wyrm_roost').affixes[0].effect.value = 3),
  ],
  [
    'a synergy that only one schematic can fire',
    ['barrow_row'],
    ({ synergies }) => (byId(synergies, 'legion_of_bone').effects[0].value = 90),
  ],
  ["a monster's family", IDS, ({ monsters }) => (byId(monsters, 'cave_bear').family = 'Wolf')],
])('after an edit to %s, it searches only %j and gives the totals of a new report', (_, expected, edit) => {
  expect(after(edit).searched).toEqual(expected);
});

test('old figures stand in, marked, only for what the edit affects', () => {
  const { first, report } = after(
    ({ synergies }) => (byId(synergies, 'legion_of_bone').effects[0].value = 90),
  );
  expect(allOld(before).old).toEqual({ findings: true, totals: IDS, tops: IDS });
  const shown = filledFrom(before, first!, IDS);
  expect(shown.old).toEqual({ findings: false, totals: ['barrow_row'], tops: ['barrow_row'] });
  expect(shown.report.schematics).toEqual(before.schematics);
  expect(filledFrom(shown.report, report, IDS)).toEqual({
    report,
    old: { findings: false, totals: [], tops: [] },
  });
});

test('random builds have the totals that the engine gives each of them in full', () => {
  const { dungeons } = sample;
  const amplified = dungeons.schematics.filter(({ id }) => ['infernal_pit', 'wyrm_roost'].includes(id));
  const report = balanceReport(highs, { ...input, dungeons: { ...dungeons, schematics: amplified } });
  const means = amplified.map((schematic) => {
    const lineups = randomLineups(new SolverBoard(dungeons, schematic), seeded(input.seed), input.samples);
    return (
      sum(lineups.map((lineup) => evaluateLineup(dungeons, schematic, lineup).effective.value)) /
      input.samples
    );
  });
  expect(report.schematics.map(({ random }) => random.mean)).toEqual(
    means.map((mean) => expect.closeTo(mean, 9)),
  );
});
