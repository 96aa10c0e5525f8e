/** A chart and its marks in words, for the tip and for screen readers. */
import { formatList, noun, pluralize } from '../../../shared/base/wording';
import { describeValue } from '../../../shared/core/figures/amounts';
import type { Mark, Plot } from '../../../shared/tools/table/plot';

const MOST_NAMED = 3;
/** Four places would show a rare drop's chance as 0. */
const amount = (value: number): string => describeValue(value, Math.abs(value) < 0.01 ? 10 : undefined);

export function describePlot({ type, values, against, series, marks }: Plot): string {
  const of = formatList(
    values.map(({ header }) => header),
    'and',
  );
  const count = series.reduce((sum, { entries }) => sum + entries.length, 0);
  if (type === 'histogram') return `Histogram of ${of}: ${pluralize(count, 'value')}`;
  const along = against ? `against ${against.header}` : 'in record order';
  return `${type === 'line' ? 'Line' : 'Scatter'} of ${of} ${along}: ${pluralize(marks.length, 'point')}`;
}

/** A heading, and then a line for each thing that the mark stands for. */
export function describeMark({ type, against, colour, places, marks }: Plot, mark: Mark): string[] {
  const { left, right, top, series, entries } = mark;
  const [first] = entries;
  if (!first) return [];
  const shade = colour && colour.key !== against?.key ? [`${colour.header}: ${series.label}`] : [];
  if (type === 'histogram') {
    const more = entries.length > MOST_NAMED ? [`${describeValue(entries.length - MOST_NAMED)} more`] : [];
    return [
      pluralize(entries.length, noun(first.kind.singular), noun(first.kind.plural)),
      `${series.column.header}: ${amount(left)} to under ${amount(right)}`,
      ...shade,
      formatList([...entries.slice(0, MOST_NAMED).map(({ title }) => title), ...more], 'and'),
    ];
  }
  const hidden = marks.filter((each) => each.left === left && each.top === top).length - 1;
  return [
    first.title,
    `${series.column.header}: ${amount(top)}`,
    ...(against ? [`${against.header}: ${places?.[Math.round(left)] ?? amount(left)}`] : []),
    ...shade,
    ...(hidden > 0 ? [`${describeValue(hidden)} more at this spot`] : []),
  ];
}
