import fc from 'fast-check';
import { expect, test } from 'vitest';
import { search } from '../../../shared/tools/tuning/search';

const whole = (start, low, high) => ({ start, low, high, isWhole: true });
const real = (start, low, high) => ({ start, low, high, isWhole: false });
const gap = (value, min, max) => (value < min ? (value - min) / min : value > max ? (value - max) / max : 0);
const hpAt20 = ([base, growth]) => Math.floor(base * growth ** 19);

test('values that already work are left alone', () => {
  expect(search([whole(5, 0, 9)], () => [0])).toEqual([5]);
});

test('one number moves where one will do, and it is the one that moves least', () => {
  const dials = [whole(5000, 1000, 9000), real(1.15, 1, 1.3)];
  expect(search(dials, (point) => [gap(hpAt20(point), 1, 60_000)])).toEqual([5000, 1.139]);
  expect(search(dials.with(1, real(1.15, 1.149, 1.151)), (point) => [gap(hpAt20(point), 1, 60_000)])).toEqual(
    [4200, 1.15],
  );
});

test('a narrow range is found between two tries, with the digits that it takes', () => {
  expect(search([whole(10, 0, 100_000)], ([x]) => [gap(x, 77_771, 77_773)])).toEqual([77_771]);
  expect(search([real(1, 0, 2)], ([x]) => [gap(x * x, 1.999, 2.001)])).toEqual([1.414]);
});

test('two goals that pull apart move two numbers, and not the third', () => {
  const dials = [whole(5000, 1000, 9000), real(1.15, 1, 1.3), whole(7, 0, 20)];
  const judge = (point) => [gap(point[0], 6000, 6500), gap(hpAt20(point), 50_000, 52_000)];
  const found = search(dials, judge);
  expect(judge(found)).toEqual([0, 0]);
  expect(found).toEqual([6000, 1.12, 7]);
});

test('where nothing works it gives the nearest try, and moves nothing that does not help', () => {
  expect(search([whole(5, 0, 10), real(1.5, 1, 2)], ([x]) => [gap(x, 50, 60)])).toEqual([10, 1.5]);
});

test('on small whole ranges it moves as few numbers as trying everything does, and nearly as little', () => {
  const goal = fc.record({
    weights: fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 3, maxLength: 3 }),
    room: fc.integer({ min: 2, max: 8 }),
  });
  const point = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 3, maxLength: 3 });
  const every = Array.from({ length: 729 }, (_, n) =>
    [1, 9, 81].map((step) => 1 + (Math.floor(n / step) % 9)),
  );
  const property = fc.property(goal, point, point, ({ weights, room }, start, aim) => {
    const total = (values) => values.reduce((sum, value, at) => sum + value * weights[at], 100);
    const judge = (values) => [gap(total(values), total(aim) - room, total(aim) + room)];
    const moved = (values) => values.filter((value, at) => value !== start[at]).length;
    const cost = (values) => values.reduce((sum, value, at) => sum + Math.abs(value - start[at]), 0);
    const [best] = every
      .filter((values) => judge(values)[0] === 0)
      .toSorted((a, b) => moved(a) - moved(b) || cost(a) - cost(b));
    const found = search(
      start.map((value) => whole(value, 1, 9)),
      judge,
    );
    expect([judge(found), moved(found)]).toEqual([[0], moved(best)]);
    expect(cost(found)).toBeLessThanOrEqual(cost(best) + 1);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('three narrow goals that some values meet are met', () => {
  const dials = [whole(5000, 2000, 9000), real(1.15, 1.05, 1.25), whole(150, 75, 300)];
  const figures = ([hp, growth, atk]) => [hp, hpAt20([hp, growth]), Math.floor(atk * growth ** 4)];
  const aims = fc.tuple(
    fc.integer({ min: 2000, max: 9000 }),
    fc.integer({ min: 1050, max: 1250 }),
    fc.integer({ min: 75, max: 300 }),
  );
  const property = fc.property(aims, ([hp, growth, atk]) => {
    const wanted = figures([hp, growth / 1000, atk]);
    const judge = (point) =>
      figures(point).map((value, at) => Math.asinh(gap(value, wanted[at] * 0.99, wanted[at] * 1.01)));
    expect(judge(search(dials, judge))).toEqual([0, 0, 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

const exactly = (value, aim) => Math.asinh(value - aim);

test.each<[string, object, (x: number) => number, number]>([
  ['one value in a vast range', whole(5000, 1, 1e8), (x) => exactly(x, 742_222), 742_222],
  ['a peak', whole(277, 0, 1000), (x) => gap(1e4 - Math.abs(x - 412), 1e4, 2e4), 412],
  ['a figure that repeats', whole(50, 0, 100), (x) => exactly(x % 17, 2), 53],
  ['beside values that give no figure', whole(-50, -100, 1000), (x) => exactly(Math.sqrt(x), 3), 9],
  ['beyond a division by zero', real(2.5, -10, 10), (x) => gap(-1 / x, 4.9, 5.1), -0.2],
])('one number is found: %s', (_, dial: any, judge, answer) => {
  expect(search([dial], ([x]) => [judge(x)])).toEqual([answer]);
});

test('a figure that jumps over its range is met by a pair of numbers', () => {
  const [x, y] = search([whole(2, 1, 12), whole(7, 1, 12)], ([a, b]) => [gap(a * b, 36, 36)]);
  expect(x * y).toBe(36);
});

test('goals that go in steps are met, each by its own number', () => {
  const aims = [8, 7, 6];
  const judge = (point) => point.map((value, at) => gap(Math.floor(value / 10), aims[at], aims[at]));
  const dials = aims.map(() => whole(50, 0, 100));
  expect(search(dials, judge)).toEqual([80, 70, 60]);
});

test('the nearest try goes to the end of the range, however far off the goal is', () => {
  expect(search([whole(5000, 1000, 8950)], ([x]) => [gap(x, 1e9, 2e9)])).toEqual([8950]);
  expect(search([whole(5000, 1000, 9000)], ([x]) => [NaN, gap(x, 6000, 7000)])).toEqual([6000]);
});

test('the nearest try keeps the goals that are met already', () => {
  expect(search([whole(50, 0, 100)], ([x]) => [gap(x, 1, 10), gap(x, 40, 100)])).toEqual([40]);
  const judge = ([x]) => [gap(x, 1, 4500), gap(x, 4900, 9000)];
  expect(search([whole(5000, 1000, 9000)], judge, { isSlow: true })).toEqual([4900]);
});
