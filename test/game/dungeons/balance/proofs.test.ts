import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { compareWithBruteForce } from '../../../../bench/brute-force';
import { crowdedProject } from '../../../../bench/crowded';
import { beforeEachRun, isRepeat, leaveToHighs } from '../../../../bench/tuned-highs';
import { defaultGuidelines } from '../../../../schemas/settings/guidelines';
import { TimeBudget } from '../../../../shared/game/dungeons/solver/budget';
import { answer } from '../../../../shared/core/figures/measure';
import { builtInKinds } from '../../../../shared/game';
import { Explorer } from '../../../../shared/game/dungeons/balance/reach';
import { balanceReport } from '../../../../shared/game/dungeons/balance/report';
import { solve } from '../../../../shared/game/dungeons/balance/solve';
import { Program } from '../../../../shared/game/dungeons/solver/program';
import { loadSolver } from '../../../../shared/node/solver';
import { lorewright } from '../../../support/cli';
import { checkout, copyOf } from '../../../support/projects';

const highs = await loadSolver();
const FALSE_PROOF = join(checkout, 'test/fixtures/inputs/false-proof');
const SEEDS = [10, 174, 267];

/** The real HiGHS, made to find every program impossible whenever `lies` says so. */
const denying = (lies: (model: any) => boolean) =>
  beforeEachRun(highs, (model) => {
    if (lies(model)) model.addRow(1e6, Infinity, { indices: [0], values: [1] });
  });
const deniesAtFirst = denying((model) => !isRepeat(model));

describe('on crowded projects', () => {
  test('every answer is that of brute force, and HiGHS is never needed', () => {
    let runs = 0;
    const watched = beforeEachRun(highs, () => runs++);
    const seeds = [...SEEDS, ...Array.from({ length: 12 }, (_, at) => 1000 + at)];
    expect(seeds.flatMap((seed) => compareWithBruteForce(watched, seed).faults)).toEqual([]);
    expect(runs).toBe(0);
  });

  test('a false proof by our own branching is withdrawn, and HiGHS takes over', () => {
    const branch = vi
      .spyOn(Program.prototype, 'branch')
      .mockReturnValue({ finished: true, bound: -Infinity });
    onTestFinished(() => branch.mockRestore());
    expect(compareWithBruteForce(highs, 174).faults).toEqual([]);
  });

  test('HiGHS alone gives the same answers, and no proof has to be withdrawn', () => {
    onTestFinished(leaveToHighs());
    let repeats = 0;
    const watched = beforeEachRun(highs, (model) => (repeats += Number(isRepeat(model))));
    expect(SEEDS.flatMap((seed) => compareWithBruteForce(watched, seed).faults)).toEqual([]);
    expect(repeats).toBe(0);
  });

  test('when HiGHS overlooks a monster, no false proof gets through', () => {
    onTestFinished(leaveToHighs());
    let repeats = 0;
    const overlooking = beforeEachRun(highs, (model) => {
      if (isRepeat(model)) repeats++;
      else model.addRow(0, 0, { indices: [0], values: [1] });
    });
    expect(SEEDS.flatMap((seed) => compareWithBruteForce(overlooking, seed).faults)).toEqual([]);
    expect(repeats).toBeGreaterThan(0);
  });
});

describe('when HiGHS wrongly says that there is no build', () => {
  beforeEach(leaveToHighs);
  const { dungeons } = crowdedProject(174);
  const schematic = dungeons.schematics[0]!;

  test('the search repeats, and every answer is that of brute force', () => {
    expect([1, 2, 3, 174].flatMap((seed) => compareWithBruteForce(deniesAtFirst, seed).faults)).toEqual([]);
  });

  test('the report has the same findings and totals as ever', () => {
    const input = { dungeons, affixes: schematic.affixes, bands: defaultGuidelines.playerBands };
    const [misled, usual] = [deniesAtFirst, highs].map((solver) => {
      const report = balanceReport(solver, { ...input, seconds: Infinity, seed: 1, samples: 1 });
      const { best, top } = report.schematics[0]!;
      return {
        states: report.synergies.map(({ state }) => state),
        idle: [report.idleAmplifiers, report.idleMonsters],
        best: best.map(({ proved, bound }) => [proved, bound]),
        top: [top!.proved, top!.builds.map(({ raw }) => raw.value)],
      };
    });
    expect(misled).toEqual(usual);
  });

  test('and keeps saying so, the best build known is given unproved, and no synergy is called unreachable for it', () => {
    const stubborn = denying(() => true);
    const solution = solve(stubborn, dungeons, schematic);
    expect(solution).toMatchObject({ proved: false, build: { raw: { value: 26 } } });
    expect(solution.bound).toBeGreaterThanOrEqual(26);
    const address = { kind: 'schematics', id: schematic.id, figure: 'bestRaw', args: {} };
    expect(answer(builtInKinds, { type: 'question', address, input: { dungeons } }, stubborn, 60)).toEqual({
      type: 'unknown',
      reason: 'The best build was not proved in 60 s.',
    });
    const states = (solver: typeof highs) =>
      dungeons.synergies.map(
        (each) => new Explorer(solver, dungeons).reach(each, new TimeBudget(Infinity)).state,
      );
    expect(states(stubborn)).toEqual(states(highs));
  });
});

describe('solve', () => {
  const lastLine = (...args: string[]) =>
    lorewright(copyOf(FALSE_PROOF), 'solve', 'kennel', ...args)
      .stdout.trim()
      .split('\n')
      .at(-1);

  test('proves 45 for the kennel, where presolve stops at 38', () => {
    expect(lorewright(copyOf(FALSE_PROOF), 'solve', 'kennel', '--json').json).toMatchObject({
      raw: 45,
      proved: true,
    });
  });

  test('names the options that its proof is for, and none that leave nothing out', () => {
    expect(lastLine('--tiers', 'hidden,basic,intermediate')).toMatch(
      /Proved: no legal build has a higher raw total\.$/,
    );
    const options =
      '--tiers hidden,basic --effect loot --pin slot_1=rune_hound --ban rune_hound,pale_monk --require s14';
    expect(lastLine(...options.split(' '))).toContain(
      'Proved: no legal build has a higher raw total, counting only basic and hidden synergies; ' +
        'counting only loot effects; keeping Rune hound in slot_1; ' +
        'leaving Rune hound and Pale monk out of the other slots; requiring S14.',
    );
    expect(lastLine('--ban', 'rune_hound', '--require', 's5')).toBe(
      'There is no legal build, leaving Rune hound out; requiring S5.',
    );
  });
});
