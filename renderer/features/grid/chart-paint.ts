/** Paints a chart's marks on a canvas. Thousands of them as elements would slow the whole window. */
import type { Palette } from '@mui/material';
import type { Settings } from '../../../shared/core/project/settings';
import type { Handle } from '../../../shared/core/store/draft';
import type { Mark, Plot, Series } from '../../../shared/tools/table/plot';
import { elementColour } from '../../ui/term-looks';
import { xOf, yOf, type Frame } from './chart-geometry';

/** These follow the theme's own colours, and show on a light page and a dark one. */
const MORE_COLOURS = ['#d950b6', '#8fae1b', '#a5643a', '#45b8e6', '#e3bd10', '#5f7fa3'];
/** Past this, points are small squares, which paint many times faster than circles. */
const MANY_MARKS = 1500;
const DIMMED = 0.16;
const LINE_GREY = '#8d929f';

/** An element has the colour that it has everywhere else. */
export function colourOfSeries(
  { colour, values }: Plot,
  palette: Palette,
  vocabularies: Settings['vocabulary'],
): (series: Series) => string {
  const { primary, warning, secondary, error, success, info } = palette;
  const colours = [
    ...[primary, warning, secondary, error].map(({ main }) => main),
    ...MORE_COLOURS,
    success.main,
    info.main,
  ];
  const vocabulary = colour?.field.type === 'term' ? colour.field.vocabulary : '';
  const isElement = values.length === 1 && ['elements', 'djinnElements'].includes(vocabulary);
  return ({ shade, group }) => {
    if (shade === undefined) return group === undefined ? palette.grey[500] : palette.text.primary;
    if (isElement) return elementColour(group ?? '', vocabularies.get(vocabulary)?.values());
    return colours[shade] ?? `hsl(${Math.round(shade * 137.5) % 360}, 62%, 52%)`;
  };
}

export interface Painting {
  plot: Plot;
  frame: Frame;
  colourOf: (series: Series) => string;
  /** While some rows are picked, the others are dimmed. */
  picked: ReadonlySet<Handle> | undefined;
}

/** Joins points. Those in one column of pixels become one upright stroke. */
function paintLine(context: CanvasRenderingContext2D, frame: Frame, marks: readonly Mark[]): void {
  const columns = new Map<number, { x: number; first: number; last: number; high: number; low: number }>();
  for (const mark of marks) {
    const [x, y] = [xOf(frame, mark.left), yOf(frame, mark.top)];
    const { first = y, high = y, low = y } = columns.get(Math.floor(x)) ?? {};
    columns.set(Math.floor(x), { x, first, last: y, high: Math.min(high, y), low: Math.max(low, y) });
  }
  context.beginPath();
  for (const { x, first, last, high, low } of columns.values()) {
    context.lineTo(x, first);
    context.moveTo(x, last);
    if (low > high) context.fillRect(Math.floor(x), high, 1, low - high);
  }
  context.stroke();
}

export function paint(context: CanvasRenderingContext2D, { plot, frame, colourOf, picked }: Painting): void {
  const isMany = plot.marks.length > MANY_MARKS;
  // A line runs through every colour, so that a step from one group to the next shows too.
  for (const column of plot.type === 'line' ? plot.values : []) {
    const marks = plot.marks.filter(({ series }) => series.column === column);
    context.fillStyle = context.strokeStyle =
      plot.colour || !marks[0] ? LINE_GREY : colourOf(marks[0].series);
    context.globalAlpha = picked || isMany ? 0.3 : 0.8;
    context.lineWidth = isMany ? 1 / devicePixelRatio : 1.5;
    paintLine(context, frame, marks);
  }
  const bySeries = new Map(plot.series.map((series): [Series, Mark[]] => [series, []]));
  for (const mark of plot.marks) bySeries.get(mark.series)?.push(mark);
  // The smaller series come last, so that the larger do not bury them.
  for (const [series, marks] of [...bySeries].toSorted(([, a], [, b]) => b.length - a.length)) {
    context.fillStyle = colourOf(series);
    for (const { left, right, top, bottom, entries } of marks) {
      const [x, y] = [xOf(frame, left), yOf(frame, top)];
      const kept = picked ? entries.filter(({ handle }) => picked.has(handle)).length : entries.length;
      context.globalAlpha = kept === entries.length ? 0.85 : DIMMED;
      if (plot.type === 'histogram') {
        const [width, height] = [Math.max(1, xOf(frame, right) - x - 1), yOf(frame, bottom) - y];
        context.fillRect(x, y, width, height);
        // Of a bar whose rows are partly picked, that part stays bright.
        const part = kept < entries.length ? kept / entries.length : 0;
        context.globalAlpha = 0.85;
        context.fillRect(x, y + height * (1 - part), width, height * part);
      } else if (isMany) {
        context.fillRect(Math.round(x) - 1, Math.round(y) - 1, 3, 3);
      } else {
        context.beginPath();
        context.arc(x, y, plot.type === 'line' ? 3 : 4, 0, 2 * Math.PI);
        context.fill();
      }
    }
  }
}
