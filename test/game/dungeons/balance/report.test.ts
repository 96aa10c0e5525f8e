import { afterEach, expect, test, vi } from 'vitest';
import { readProject } from '../../../../cli/support/context';
import { readOrFail } from '../../../../cli/support/solving';
import {
  balanceReport,
  isComplete,
  readReportInput,
  reportDefaults,
  type ReportProgress,
} from '../../../../shared/game/dungeons/balance/report';
import { Scorer } from '../../../../shared/game/dungeons/solver/scorer';
import { loadSolver } from '../../../../shared/node/solver';
import { copyOf, type Folder } from '../../../support/projects';

afterEach(() => vi.restoreAllMocks());

const smallProject = () => copyOf().remove('builds').remove('schematics/infernal_pit.json');

async function reportOf(folder: Folder, options = {}, onStep?: (step: ReportProgress) => void) {
  const input = readOrFail(await readProject(folder.root), (reader) =>
    readReportInput(reader, { ...reportDefaults, seconds: 1e6, ...options }),
  );
  return balanceReport(await loadSolver(), input, onStep);
}

test('progress names a schematic as people know it', async () => {
  const project = smallProject().change('schematics/small_den.json', (den) => (den.name = 'The Burrow'));
  const said: string[] = [];
  const report = await reportOf(project, {}, ({ doing }) => said.push(doing));
  expect(said.slice(2)).toEqual(['Solving The Burrow', 'Finding the runners-up of The Burrow']);
  expect(isComplete(report)).toBe(true);
});

test('random builds that run out of time cost no schematic its best totals, and leave the report incomplete', async () => {
  const project = smallProject();
  for (const id of ['den_2', 'den_3', 'den_4'])
    project.write(`schematics/${id}.json`, { ...project.json('schematics/small_den.json'), id });
  // A clock that moves only while random builds are tried, by 10 ms for each.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const winnings = Object.getOwnPropertyDescriptor(Scorer.prototype, 'winnings')!;
  vi.spyOn(Scorer.prototype, 'winnings', 'get').mockImplementation(function (this: Scorer) {
    now += 10;
    return winnings.get!.call(this);
  });
  const report = await reportOf(project, { seconds: 20, samples: 2000 });
  expect(report.unsolved).toEqual([]);
  expect(report.schematics[0]!.random.count).toBeLessThan(2000);
  expect(isComplete(report)).toBe(false);
});

test('an amplifier whose condition is not simulated is idle for that reason', async () => {
  const project = smallProject()
    .change('affixes/fire_attunement.json', (affix) => delete affix.effect.condition)
    .change('schematics/small_den.json', (den) => (den.affixes = ['fire_attunement']));
  expect((await reportOf(project)).idleAmplifiers.found).toEqual([
    { id: 'fire_attunement', reason: expect.stringContaining('needs a condition') },
  ]);
});
