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
  /** Without it, the axis runs between round numbers that take in every line. */
  range?: readonly [number, number];
  isLog?: boolean;
  hasGrid?: boolean;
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
  valueTicks: Tick[];
}

interface Tick {
  at: number;
  label: string;
}

export const RIGHT_MARGIN = 12;
const STEP_AXIS_HEIGHT = 25;
const TICK_SPACING = 50;
/** An axis is at least this wide, so that the plot stays put while a value is typed. */
const VALUE_AXIS_WIDTH = 44;
const DIGIT_WIDTH = 8;
export const LETTER_WIDTH = 6;

/** A tick keeps every digit, or close ones would read alike. */
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 15 });

function tickCount(scale: Scale): number {
  const [from = 0, to = 0] = scale.range();
  return Math.max(2, Math.round(Math.abs(to - from) / TICK_SPACING));
}

/** A log scale leaves the labels off the ticks that crowd. */
function ticksOf(y: Scale, isLog = false): Tick[] {
  const count = tickCount(y);
  const named = y.tickFormat(count);
  return y
    .ticks(count)
    .map((value) => ({ at: y(value), label: isLog && named(value) === '' ? '' : compact.format(value) }));
}

export function plotOf({ steps, lines, axis, height, top }: Drawing, width: number): Plot {
  const [right, bottom] = [width - RIGHT_MARGIN, height - STEP_AXIS_HEIGHT];
  const [first = 0] = steps;
  const values = lines.flatMap((line) => line.values).filter((value) => value !== undefined);
  const y = (axis.isLog ? scaleLog() : scaleLinear())
    .domain(axis.range ?? [Math.min(...values), Math.max(...values)])
    .range([bottom, top]);
  if (!axis.range) y.nice(tickCount(y));
  const valueTicks = ticksOf(y, axis.isLog);
  const left = Math.max(VALUE_AXIS_WIDTH, ...valueTicks.map(({ label }) => (label.length + 1) * DIGIT_WIDTH));
  const x = scaleLinear([first, Math.max(first + 1, steps.at(-1) ?? 0)], [left, right]);
  return { x, y, left, right, top, bottom, valueTicks };
}

export function stepTicks({ x }: Plot): Tick[] {
  return x
    .ticks(tickCount(x))
    .filter(Number.isInteger)
    .map((step) => ({ at: x(step), label: String(step) }));
}

/** As much of a caption as fits a width. */
export function fitted(text: string, width: number): string {
  const room = Math.floor(width / LETTER_WIDTH);
  return text.length <= room ? text : room > 2 ? `${text.slice(0, room - 1)}…` : '';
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
