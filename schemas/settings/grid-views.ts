import { KIND_NAMES } from '../base/vocabularies';
import type { z } from '../base/zod';
import { choice, flag, group, list, map, term, text } from '../fields';

export const GRID_VIEWS = 'gridViews';

const COLUMN = "A field's path, such as baseStats.hp, or = and a figure's name.";

const chart = group('Chart', undefined, {
  type: choice('Type', 'A line runs in record order.', ['scatter', 'line', 'histogram']),
  values: list('Values', 'The columns whose numbers are drawn.', text('Column')),
  against: text('Against', 'The column along the foot of a scatter.').optional(),
  colour: text('Colour by', 'The column whose values get a colour each.').optional(),
});

const groups = group('Groups', undefined, {
  by: text('Group by', COLUMN),
  of: text('Summarise', 'The column whose least, median and most are shown.').optional(),
});

export const gridView = group(
  'View',
  undefined,
  {
    name: text('Name', 'What the Views menu calls it.').min(1),
    search: text('Search').optional(),
    filters: map('Filters', 'By column.', text('Column', COLUMN), text('Filter')).optional(),
    onlyProblems: flag('Only rows with problems', 'Leaves out the others.', { fallback: false }).optional(),
    sort: group('Sort', undefined, {
      by: text('Sort by', COLUMN),
      direction: choice('Direction', 'Empty cells come last either way.', ['ascending', 'descending']),
    }).optional(),
    hidden: list('Hidden columns', undefined, text('Column')).optional(),
    figures: list(
      'Figure columns',
      'Each is = and the name of a figure or formula.',
      text('Column'),
    ).optional(),
    spreadLists: flag('Spread lists', 'Gives each item of a list its own columns.', {
      fallback: false,
    }).optional(),
    groups: groups.optional(),
    chart: chart.optional(),
  },
  { folded: true },
);

export type ChartChoice = z.infer<typeof chart>;
export type GroupChoice = z.infer<typeof groups>;
export type GridView = z.infer<typeof gridView>;

export const gridViews = map(
  'Grid views',
  'Filters, columns and charts that were saved from the grid. They are never exported.',
  term('Kind', undefined, KIND_NAMES),
  list('Views', undefined, gridView),
);
