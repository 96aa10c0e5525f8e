/** Turns rows into the points or bars of a chart. It knows nothing of pixels or colours. */
import type { ChartChoice } from '../../../schemas/settings/grid-views';
import { getOrCreate } from '../../base/maps';
import type { Catalog } from '../../core/project/catalog';
import type { Entry } from '../../core/project/entry';
import type { Column } from './columns';
import { groupKey, groupsOf, holdsNumbers, numberIn, ROWS_A_STEP, type Group, type Pausing } from './groups';

export interface PlotRequest {
  type: ChartChoice['type'];
  values: readonly Column[];
  against?: Column;
  colour?: Column;
}

/** What has one colour: a column of values, or its part of one group. */
export interface Series {
  label: string;
  column: Column;
  /** The key of its group, unless it stands for several or for none. */
  group?: string;
  /** Which colour it takes. The rows that are left over, or have no value, take none. */
  shade?: number;
  entries: Entry[];
}

/** A bar, or a point, which is a bar of no size. */
export interface Mark {
  left: number;
  right: number;
  bottom: number;
  top: number;
  series: Series;
  entries: Entry[];
}

export type Extent = readonly [least: number, most: number];

export interface Plot extends PlotRequest {
  /** From left to right. */
  marks: Mark[];
  series: Series[];
  across: Extent;
  up: Extent;
  /** What stands at 0, 1, 2 and so on along the foot, where that is not a number. */
  places?: string[];
  /** The rows that have no mark at all, for want of a value. */
  leftOut: Entry[];
}

export const MOST_COLOURS = 12;
const MOST_BINS = 40;

type Shade = Pick<Series, 'group' | 'shade'> & { label?: string };

/** Colours are dealt over all the kind's records where they go round, so that a filter does not change them. */
function* shadesOf(
  catalog: Catalog,
  rows: readonly Entry[],
  colour: Column | undefined,
): Pausing<{ shades: Shade[]; shadeOf: (entry: Entry) => number }> {
  if (!colour) return { shades: [{ shade: 0 }], shadeOf: () => 0 };
  const valued = (groups: Group[]): Group[] => groups.filter(({ key }) => key !== '');
  let groups = valued(yield* groupsOf(catalog, catalog.all(rows[0]?.kind.name ?? ''), colour));
  if (groups.length > MOST_COLOURS) groups = valued(yield* groupsOf(catalog, rows, colour));
  const largest = new Set(
    groups.toSorted((a, b) => b.entries.length - a.entries.length).slice(0, MOST_COLOURS),
  );
  const shades: Shade[] = [
    ...groups
      .filter((each) => largest.has(each))
      .map(({ key, label }, shade) => ({ group: key, label, shade })),
    { label: 'Others' },
    { label: 'No value', group: '' },
  ];
  const places = new Map(shades.map(({ group }, at) => [group, at]));
  return { shades, shadeOf: (entry) => places.get(groupKey(colour, entry)) ?? largest.size };
}

/** Where each row stands along the foot. */
function* footOf(
  catalog: Catalog,
  rows: readonly Entry[],
  { type, against }: PlotRequest,
): Pausing<{ places?: string[]; placeOf: (entry: Entry, at: number) => number | undefined }> {
  if (type !== 'scatter' || !against)
    return {
      places: type === 'histogram' ? undefined : rows.map(({ title }) => title),
      placeOf: (_, at) => at,
    };
  if (holdsNumbers(against, rows)) return { placeOf: (entry) => numberIn(against, entry) };
  const groups = yield* groupsOf(catalog, rows, against);
  const places = new Map<Entry, number>();
  // A group's rows stand a little apart, or those of equal value would hide each other.
  for (const [place, { entries }] of groups.entries())
    for (const [at, entry] of entries.entries())
      places.set(entry, place + ((at + 0.5) / entries.length - 0.5) * 0.5);
  return { places: groups.map(({ label }) => label), placeOf: (entry) => places.get(entry) };
}

function extentOf(marks: readonly Mark[], low: 'left' | 'bottom', high: 'right' | 'top'): Extent {
  let [least, most] = [Infinity, -Infinity];
  for (const mark of marks) {
    least = Math.min(least, mark[low]);
    most = Math.max(most, mark[high]);
  }
  return marks.length > 0 ? [least, most] : [0, 1];
}

/** A round width that gives about the square root as many bins as there are values. */
function binWidth(points: readonly Mark[]): number {
  const [least, most] = extentOf(points, 'bottom', 'top');
  const bins = Math.min(MOST_BINS, Math.max(8, Math.ceil(Math.sqrt(points.length))));
  const rough = most / bins - least / bins || Math.abs(most) / bins || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const width = power * ([1, 2, 5].find((step) => step * power >= rough * 0.75) ?? 10);
  return points.every(({ top }) => Number.isInteger(top)) ? Math.max(1, width) : width;
}

/** A bin holds its lower edge and not its upper one. Its series are stacked in their order. */
function* barsOf(points: readonly Mark[], series: readonly Series[]): Pausing<Mark[]> {
  const width = binWidth(points);
  // Without the rounding, 3 × 0.1 would be an edge just above 0.3.
  const edge = (bin: number): number => Number((bin * width).toPrecision(15));
  const bins = new Map<number, Map<Series, Entry[]>>();
  for (const [at, point] of points.entries()) {
    if (at % ROWS_A_STEP === 0) yield;
    const nearest = Math.round(point.top / width);
    const bin = point.top >= edge(nearest) ? nearest : nearest - 1;
    const stack = getOrCreate(bins, bin, () => new Map());
    getOrCreate(stack, point.series, () => []).push(...point.entries);
  }
  return [...bins].flatMap(([bin, stack]) => {
    let height = 0;
    return series.flatMap((each) => {
      const entries = stack.get(each);
      if (!entries) return [];
      const [bottom, top] = [height, (height += entries.length)];
      return { left: edge(bin), right: edge(bin + 1), bottom, top, series: each, entries };
    });
  });
}

/** The rows may come in any order: a line, and a scatter against nothing, runs in record order. */
export function* plotOf(catalog: Catalog, shown: readonly Entry[], request: PlotRequest): Pausing<Plot> {
  const handles = new Set(shown.map(({ handle }) => handle));
  const rows = catalog.all(shown[0]?.kind.name ?? '').filter(({ handle }) => handles.has(handle));
  const { shades, shadeOf } = yield* shadesOf(catalog, rows, request.colour);
  const { places, placeOf } = yield* footOf(catalog, rows, request);
  const { values } = request;
  const seriesByColumn = values.map((column, turn) =>
    shades.map(({ label, group, shade }): Series => ({
      label: [label, (values.length > 1 || label === undefined) && column.header].filter(Boolean).join(', '),
      column,
      group,
      shade: shade === undefined ? undefined : shade * values.length + turn,
      entries: [],
    })),
  );
  const points: Mark[] = [];
  const leftOut: Entry[] = [];
  for (const [at, entry] of rows.entries()) {
    if (at % ROWS_A_STEP === 0) yield;
    const [x, shade, before] = [placeOf(entry, at), shadeOf(entry), points.length];
    for (const choices of seriesByColumn) {
      const series = choices[shade];
      const y = series && numberIn(series.column, entry);
      if (!series || x === undefined || y === undefined) continue;
      series.entries.push(entry);
      points.push({ left: x, right: x, bottom: y, top: y, series, entries: [entry] });
    }
    if (points.length === before) leftOut.push(entry);
  }
  const series = seriesByColumn.flat().filter(({ entries }) => entries.length > 0);
  const unsorted = request.type === 'histogram' ? yield* barsOf(points, series) : points;
  yield;
  const marks = unsorted.toSorted((a, b) => a.left - b.left || a.top - b.top);
  yield;
  const across: Extent = places ? [-0.5, places.length - 0.5] : extentOf(marks, 'left', 'right');
  return { ...request, marks, series, across, up: extentOf(marks, 'bottom', 'top'), places, leftOut };
}
