import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { syntheticDungeons } from '../../../../bench/synthetic';
import { defaultGuidelines } from '../../../../schemas/settings/guidelines';
import { evaluateLineup, type Dungeons } from '../../../../shared/game/dungeons/solver/dungeons';
import { feedersIn } from '../../../../shared/game/dungeons/balance/idle';
import { seeded } from '../../../../shared/game/dungeons/solver/random';
import { balanceReport } from '../../../../shared/game/dungeons/balance/report';
import { solve, type Solution } from '../../../../shared/game/dungeons/balance/solve';
import { SolverBoard } from '../../../../shared/game/dungeons/solver/board';
import { randomLineups } from '../../../../shared/game/dungeons/balance/spread';
import { loadSolver } from '../../../../shared/node/solver';
import { defaultRules, slotFaults, sum, type BuildResult } from '../../../../shared/rules';
import { everyBuild, smallProject } from './small-projects';

const highs = await loadSolver();
/** `SOLVER_RUNS=5000 SOLVER_SEED=7` makes a longer hunt of it. */
const runs = (share: number) => ({
  seed: Number(process.env.SOLVER_SEED ?? 1),
  numRuns: Number(process.env.SOLVER_RUNS ?? 100) * share,
});
const idsOf = (items: readonly { id: string }[]) => items.map(({ id }) => id);
const slotPower = ({ power, placed }: BuildResult) =>
  sum(power.rows.slice(0, placed.length).map(({ amount }) => amount));
const findBuild = (builds: BuildResult[], { build }: Solution) =>
  builds.find(({ placed }) => placed.every(({ slot, monster }) => build?.placements[slot.id] === monster.id));

describe('against brute force', () => {
  test('the solver finds the highest raw total, and among equals the highest slot power', () => {
    const property = fc.property(smallProject, (dungeons) => {
      const builds = everyBuild(dungeons);
      const solution = solve(highs, dungeons, dungeons.schematics[0]!);
      expect(solution.proved).toBe(true);
      if (builds.length === 0) return void expect(solution.build).toBeUndefined();
      const highest = Math.max(...builds.map(({ raw }) => raw.value));
      const found = findBuild(builds, solution)!;
      expect(solution.build!.raw).toEqual(found.raw);
      expect(found.raw.value).toBeCloseTo(highest, 9);
      const equals = builds.filter(({ raw }) => raw.value > highest - 1e-9);
      expect(slotPower(found)).toBeCloseTo(Math.max(...equals.map(slotPower)), 6);
    });
    fc.assert(property, runs(1));
  });

  test('it is exact on seven slots and thirty synergies, where it has to branch', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const dungeons = syntheticDungeons({ monsters: 16, synergies: 30, mix: 'dense' }, seed);
      const monsters = dungeons.monsters.slice(0, 6);
      const [legendary] = dungeons.schematics;
      const schematic = {
        ...legendary!,
        slots: legendary!.slots.slice(0, 7).map(({ id }) => ({ id, allowedTypes: [] })),
      };
      // Any monster fits any slot, so one order of each lineup is enough.
      let lineups: number[][] = [[]];
      for (const _ of schematic.slots)
        lineups = lineups.flatMap((lineup) =>
          [...monsters.keys()].slice(lineup.at(-1)).map((at) => [...lineup, at]),
        );
      const totals = lineups.map(
        (lineup) =>
          evaluateLineup(
            dungeons,
            schematic,
            lineup.map((at) => monsters[at]!),
          ).raw.value,
      );
      expect(solve(highs, { ...dungeons, monsters }, schematic)).toMatchObject({
        proved: true,
        build: { raw: { value: Math.max(...totals) } },
      });
    });
    fc.assert(property, runs(0.05));
  });

  test('it stays exact with tiers, an effect type, a pin, a ban and a required synergy', () => {
    const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
    const options = fc.record({
      tiers: maybe(
        fc.subarray(['basic', 'intermediate', 'hidden'] as ('basic' | 'intermediate' | 'hidden')[]),
      ),
      effectType: maybe(fc.constant('loot')),
      pinned: maybe(fc.record({ slot0: fc.constantFrom('m0', 'm1') })),
      banned: maybe(fc.constant(['m1'])),
      required: maybe(fc.constant(['s0'])),
    });
    const property = fc.property(smallProject, options, (dungeons, asked) => {
      const { tiers, effectType, pinned, banned, required } = asked;
      const counted = idsOf(dungeons.synergies.filter(({ tier }) => tiers?.includes(tier!) ?? true));
      const total = ({ active }: BuildResult) =>
        sum(
          active
            .filter(({ id }) => counted.includes(id))
            .flatMap(({ effects }) =>
              effects.filter(({ type }) => type === (effectType ?? type)).map(({ amount }) => amount),
            ),
        );
      const builds = everyBuild(dungeons).filter(
        ({ placed, active }) =>
          placed.every(({ monster }, at) =>
            at === 0 && pinned ? monster.id === pinned.slot0 : !banned?.includes(monster.id),
          ) &&
          (!required || idsOf(active).includes('s0')),
      );
      const solution = solve(highs, dungeons, dungeons.schematics[0]!, asked);
      expect(solution.proved).toBe(true);
      if (builds.length === 0) return void expect(solution.build).toBeUndefined();
      const highest = Math.max(...builds.map(total));
      expect(total(findBuild(builds, solution)!)).toBeCloseTo(highest, 9);
      expect(solution.build!.raw.value).toBeCloseTo(highest, 9);
    });
    fc.assert(property, runs(1));
  });

  test('the report finds just what can never be seen, and the five best sets of synergies', () => {
    const property = fc.property(smallProject, (dungeons) => {
      const builds = everyBuild(dungeons);
      const { affixes } = dungeons.schematics[0]!;
      const bands = defaultGuidelines.playerBands;
      const report = balanceReport(highs, {
        dungeons,
        affixes,
        bands,
        seconds: Infinity,
        seed: 1,
        samples: 1,
      });
      const active = builds.flatMap((build) => build.active);
      const [fired, fed] = [new Set(idsOf(active)), new Set(builds.flatMap(feedersIn))];
      expect(report.synergies.map(({ state }) => state)).toEqual(
        dungeons.synergies.map(({ id }) => (fired.has(id) ? 'reachable' : 'unreachable')),
      );
      expect(idsOf(report.unfillable)).toEqual(builds.length === 0 ? ['d0'] : []);
      expect(idsOf(report.idleMonsters.found).toSorted()).toEqual(
        idsOf(dungeons.monsters).filter((id) => !fed.has(id)),
      );
      // The engine credits only the first of equal amplifiers, so each is tried in first place.
      const liftsNothing = affixes.filter((affix) => {
        if (affix.effect.type !== 'amplify') return false;
        const schematic = {
          ...dungeons.schematics[0]!,
          affixes: [affix, ...affixes.filter((each) => each !== affix)],
        };
        return !builds.some(({ placed }) =>
          evaluateLineup(
            dungeons,
            schematic,
            placed.map(({ monster }) => monster),
          ).active.some(({ amplifier, multiplier }) => multiplier > 1 && amplifier?.affixId === affix.id),
        );
      });
      expect(idsOf(report.idleAmplifiers.found)).toEqual(idsOf(liftsNothing));
      const bySet = new Map(
        builds
          .toSorted((a, b) => a.raw.value - b.raw.value)
          .map((build) => [idsOf(build.active).join(), build.raw.value]),
      );
      const bestFive = [...bySet.values()].toSorted((a, b) => b - a).slice(0, 5);
      expect(report.schematics[0]?.top?.builds.map(({ raw }) => raw.value) ?? []).toEqual(
        bestFive.map((raw) => expect.closeTo(raw, 9)),
      );
    });
    fc.assert(property, runs(0.4));
  });
});

test('weights that reach a threshold on paper but not in doubles do not fire, as in the engine', () => {
  const monster = (id: string, element: string) => ({
    id,
    type: 'Beast',
    family: id,
    element,
    biome: 'Cave',
    basePower: 1,
  });
  const synergy = (id: string, where: object, min: number, value: number) => ({
    id,
    trigger: [{ test: 'count' as const, where, min }],
    effects: [{ type: 'power', value }],
  });
  const countsAs = (condition: string, value: number) => ({
    id: condition,
    effect: { type: 'countsAs', value, condition },
  });
  const slots = ['a', 'b', 'c'].map((id) => ({ id, allowedTypes: [] }));
  const schematic = {
    id: 'den',
    baseDuration: 1,
    slots,
    affixes: [countsAs('element:Fire', 1.2), countsAs('element:Ice', 2)],
  };
  const dungeons: Dungeons = {
    monsters: [monster('fiery', 'Fire'), monster('icy', 'Ice')],
    synergies: [
      synergy('herd', { type: ['Beast'] }, 3.6, 20),
      synergy('blaze', { element: ['Fire'] }, 3, 10),
    ],
    schematics: [schematic],
    rules: defaultRules,
  };
  expect(solve(highs, dungeons, schematic)).toMatchObject({ proved: true, build: { active: ['herd'] } });
});

test('out of time, it gives a legal build and a bound on the best, unproved', () => {
  const dungeons = syntheticDungeons({ monsters: 40, synergies: 20, mix: 'dense' }, 3);
  const schematic = dungeons.schematics[0]!;
  const hurried = solve(highs, dungeons, schematic, { seconds: 0 });
  const heard: Solution[] = [];
  const best = solve(highs, dungeons, schematic, {}, (soFar) => heard.push(soFar));
  expect([hurried.proved, best.proved]).toEqual([false, true]);
  expect(Object.keys(hurried.build!.placements)).toHaveLength(10);
  expect(heard.length).toBeGreaterThan(0);
  for (const { build, bound } of [hurried, ...heard]) {
    expect(build?.raw.value ?? 0).toBeLessThanOrEqual(best.bound);
    expect(bound).toBeGreaterThanOrEqual(best.bound - 1e-6);
  }
});

test('random builds are legal, use wildcards, and repeat for a seed', () => {
  let wild = 0;
  const property = fc.property(smallProject, (dungeons) => {
    const schematic = dungeons.schematics[0]!;
    const board = new SolverBoard(dungeons, schematic);
    if (!board.anyLegal()) return;
    const lineups = randomLineups(board, seeded(5), 8);
    expect(randomLineups(board, seeded(5), 8)).toEqual(lineups);
    for (const lineup of lineups) expect(evaluateLineup(dungeons, schematic, lineup).legal).toBe(true);
    wild += lineups.filter((lineup) =>
      schematic.slots.some((slot, at) => slotFaults(slot, lineup[at]).length > 0),
    ).length;
  });
  fc.assert(property, runs(1));
  expect(wild).toBeGreaterThan(0);
});
