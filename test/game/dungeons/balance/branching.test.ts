import { afterEach, expect, test, vi } from 'vitest';
import { Branching } from '../../../../shared/game/dungeons/solver/branching';
import { Equations, type Constraint } from '../../../../shared/game/dungeons/solver/equations';
import { Simplex } from '../../../../shared/game/dungeons/solver/simplex';
import { seeded } from '../../../../shared/game/dungeons/solver/random';
import { sum } from '../../../../shared/rules';

afterEach(() => vi.restoreAllMocks());

const SEEDS = Array.from({ length: 300 }, (_, at) => at);
const UNITS = [1, 0.25, 1 / 3, 1e-9 / 7, 1e12];

/** A random program of six columns, with its best total by trying every value. */
function program(seed: number) {
  const random = seeded(seed);
  const uppers = Array.from({ length: 6 }, () => 1 + random.below(2));
  const gains = uppers.map(() => random.below(9) * UNITS[seed % UNITS.length]!);
  const constraints = Array.from({ length: 2 + random.below(4) }, (): Constraint => {
    const terms = uppers
      .map((_, column) => [column, random.below(9) - 3] as const)
      .filter(([, by]) => by !== 0);
    const upper = random.below(12);
    return { terms, upper, lower: random.pick([-Infinity, -Infinity, upper - 3, upper])! };
  });
  let points: number[][] = [[]];
  for (const upper of uppers)
    points = points.flatMap((point) => Array.from({ length: upper + 1 }, (_, value) => [...point, value]));
  const totals = points
    .filter((point) =>
      constraints.every(({ terms, lower, upper }) => {
        const total = sum(terms.map(([column, by]) => by * point[column]!));
        return total >= lower && total <= upper;
      }),
    )
    .map((point) => sum(point.map((value, at) => value * gains[at]!)));
  const best = Math.max(...totals);
  const run = (nodes?: number) =>
    new Branching(new Equations(gains, uppers, constraints), new Set([0, 1])).run({
      seconds: Infinity,
      nodes,
    });
  const isBest = (total: number) => total === best || Math.abs(total - best) <= 1e-9 * Math.abs(total);
  return {
    best,
    run,
    isBest: (total: number) => Number.isFinite(total) === Number.isFinite(best) && isBest(total),
  };
}

const programs = SEEDS.map(program);

test('it finds the best total of a program, or that there is none, whatever the size of its gains', () => {
  const wrong = SEEDS.filter((seed) => {
    const { finished, bound } = programs[seed]!.run();
    return !finished || !programs[seed]!.isBest(bound);
  });
  expect(wrong).toEqual([]);
  expect(new Set(programs.map(({ best }) => best === -Infinity)).size).toBe(2);
});

test('stopped early, its bound is still above every total', () => {
  const stopped = programs.map(({ run, best }) => ({ ...run(2), best })).filter(({ finished }) => !finished);
  expect(stopped.length).toBeGreaterThan(20);
  expect(stopped.filter(({ bound, best }) => bound < best * (1 - 1e-9))).toEqual([]);
});

test('a simplex that lies can leave a search unfinished, but cannot make it prove anything false', () => {
  const random = seeded(1);
  const solve = Object.getOwnPropertyDescriptor(Simplex.prototype, 'solve')!.value;
  vi.spyOn(Simplex.prototype, 'solve').mockImplementation(function (this: Simplex, ...given) {
    const outcome = solve.apply(this, given);
    const lie = random.below(8);
    if (lie === 0) this.prices.set(this.prices.map((price) => price * 2 * random.fraction()));
    if (lie === 1) this.values.set(this.values.map(Math.ceil));
    if (lie === 2) this.prices.fill(NaN);
    return lie === 3 ? 'impossible' : outcome;
  });
  const results = programs.map(({ run, isBest }) => ({ ...run(), isBest }));
  expect(results.filter(({ finished, bound, isBest }) => finished && !isBest(bound))).toEqual([]);
  expect(new Set(results.map(({ finished }) => finished)).size).toBe(2);
});
