import { scaleLinear, scaleLog, type ScaleContinuousNumeric } from 'd3-scale';

type Scale = ScaleContinuousNumeric<number, number>;

export interface Line {
  id: string;
  label: string;
  colour: string;
  dashed?: boolean;
  /** One for each step of the chart. A line may end before the others. */
  values: readonly (number | undefined)[];
}

export interface ValueAxis {
  /** The room for its labels. */
  width: number;
  /** Without it, the axis runs between round numbers that take in every line. */
  range?: readonly [number, number];
  isLog?: boolean;
  hasGrid?: boolean;
  format: (value: number) => string;
}

export interface Drawing {
  /** The whole numbers along the bottom, such as levels, in rising order. */
  steps: readonly number[];
  lines: readonly Line[];
  axis: ValueAxis;
  height: number;
  /** The room above the plot. */
  top: number;
}

/** Where a chart's lines are drawn, in pixels, and the scales that put a step and a value there. */
export interface Plot {
  x: Scale;
  y: Scale;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const RIGHT_MARGIN = 12;
const STEP_AXIS_HEIGHT = 25;
const TICK_SPACING = 50;

function tickCount(scale: Scale): number {
  const [from = 0, to = 0] = scale.range();
  return Math.max(2, Math.round(Math.abs(to - from) / TICK_SPACING));
}

export function plotOf({ steps, lines, axis, height, top }: Drawing, width: number): Plot {
  const [left, right, bottom] = [axis.width, width - RIGHT_MARGIN, height - STEP_AXIS_HEIGHT];
  const [first = 0] = steps;
  const values = lines.flatMap((line) => line.values).filter((value) => value !== undefined);
  const y = (axis.isLog ? scaleLog() : scaleLinear())
    .domain(axis.range ?? [Math.min(...values), Math.max(...values)])
    .range([bottom, top]);
  if (!axis.range) y.nice(tickCount(y));
  const x = scaleLinear([first, Math.max(first + 1, steps.at(-1) ?? 0)], [left, right]);
  return { x, y, left, right, top, bottom };
}

export interface Tick {
  at: number;
  label: string;
}

export function stepTicks({ x }: Plot): Tick[] {
  return x
    .ticks(tickCount(x))
    .filter(Number.isInteger)
    .map((step) => ({ at: x(step), label: String(step) }));
}

/** A log scale leaves the labels off the ticks that crowd. */
export function valueTicks({ y }: Plot, { format, isLog }: ValueAxis): Tick[] {
  const count = tickCount(y);
  const named = y.tickFormat(count);
  return y
    .ticks(count)
    .map((value) => ({ at: y(value), label: isLog && named(value) === '' ? '' : format(value) }));
}

/** An SVG path. A line of one point is a dot, since the stroke's ends are round. */
export function pathOf({ x, y }: Plot, steps: readonly number[], { values }: Line): string {
  const points = steps.flatMap((step, at) => {
    const value = values[at];
    return value === undefined ? [] : `${x(step).toFixed(1)},${y(value).toFixed(1)}`;
  });
  return points.length === 0 ? '' : `M${points.join('L')}${points.length === 1 ? 'h0' : ''}`;
}

/** The index of the step nearest to a place along the plot. */
export function nearestStep({ x }: Plot, steps: readonly number[], place: number): number {
  const distances = steps.map((step) => Math.abs(x(step) - place));
  return distances.indexOf(Math.min(...distances));
}
