import { expect, test } from 'vitest';
import { formatBriefly } from '../../../renderer/ui/format';
import { fitted, pathOf, plotOf } from '../../../renderer/ui/line-chart/plot';

function chartOf(values: number[], isLog = false) {
  const steps = values.map((_, at) => at + 1);
  const line = { id: 'hp', label: 'HP', colour: 'red', values };
  const plot = plotOf({ steps, lines: [line], axis: { isLog }, height: 200, top: 20 }, 500);
  return { plot, path: pathOf(plot, steps, line), labels: plot.valueTicks.map(({ label }) => label) };
}

test('close ticks do not read alike', () => {
  expect(chartOf([5000, 5009]).labels).toEqual(['5K', '5.005K', '5.01K']);
});

test('the value axis widens for long labels, and only for those', () => {
  const leftOf = (values: number[]) => chartOf(values).plot.left;
  expect(leftOf([0, 80_000])).toBe(leftOf([0, 8]));
  expect(leftOf([1_000_000, 1_000_009])).toBeGreaterThan(leftOf([0, 8]));
});

test.for([
  ['no point', [], false],
  ['one point', [80], false],
  ['a flat line', [0, 0, 0], false],
  ['a flat line on a log scale', [80, 80], true],
] as const)('a chart of %s has a place for all that it draws', ([, values, isLog]) => {
  const { plot, path } = chartOf([...values], isLog);
  expect(`${path} ${plot.left} ${plot.valueTicks.map(({ at }) => at).join()}`).not.toMatch(/NaN|Infinity/);
});

test('a caption is cut to its room, or left out where nothing of it would tell', () => {
  expect([100, 36, 12].map((width) => fitted('Shield Bash', width))).toEqual(['Shield Bash', 'Shiel…', '']);
});

test('only a long figure is shortened', () => {
  expect([71_158, 1_234_567, -2.5e9].map(formatBriefly)).toEqual(['71,158', '1.23M', '−2.5B']);
});
