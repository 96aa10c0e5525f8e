/** The grid's saved views, which live in the project's settings. */
import { isObject, valueAt, type Json } from '../../../schemas/base/json-value';
import { GRID_VIEWS, gridView, type GridView } from '../../../schemas/settings/grid-views';
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import { Failure } from '../../base/failure';
import { insertItem } from '../../base/json/edit';
import { patchText } from '../../base/json/patch';
import { quoted } from '../../base/wording';
import type { Project } from '../../core/project/project';
import type { Handle } from '../../core/store/draft';
import type { Transaction } from '../../core/store/transaction';

/** All that a view holds but its name. */
export type Arrangement = Omit<GridView, 'name'>;

export const sameViewName = (a: string, b: string): boolean =>
  a.trim().toLowerCase() === b.trim().toLowerCase();

/** A view with a fault is left out. The settings' problems say what the fault is. */
export function viewsOf(project: Project, kind: string): GridView[] {
  const written = valueAt(project.settingsEntry?.value, [GRID_VIEWS, kind]);
  return (Array.isArray(written) ? written : []).flatMap((each) => gridView.safeParse(each).data ?? []);
}

const isBlank = (value: unknown): boolean =>
  !value || (typeof value === 'object' && Object.keys(value).length === 0);

/** As it is saved: without the parts that say nothing, so that two arrangements that look alike are equal. */
export function tidied(arrangement: Arrangement): Arrangement {
  const filters = Object.entries(arrangement.filters ?? {}).filter(([, text]) => text.trim() !== '');
  const whole = { ...arrangement, search: arrangement.search?.trim(), filters: Object.fromEntries(filters) };
  const parts = Object.entries(whole).filter(([key, value]) => key !== 'name' && !isBlank(value));
  return JSON.parse(JSON.stringify(Object.fromEntries(parts))) as Arrangement;
}

/** The same arrangement with each column's name passed through `rename`. A column that it gives no name is dropped. */
export function withColumns(view: Arrangement, rename: (name: string) => string | undefined): Arrangement {
  const one = (name: string | undefined): string | undefined => (name === undefined ? name : rename(name));
  const each = (names: readonly string[] = []): string[] => [
    ...new Set(names.flatMap((name) => rename(name) ?? [])),
  ];
  const { sort, groups, chart } = view;
  const [sortedBy, groupedBy] = [one(sort?.by), one(groups?.by)];
  const filters = Object.entries(view.filters ?? {}).flatMap(([name, text]) =>
    each([name]).map((to) => [to, text] as const),
  );
  return tidied({
    ...view,
    filters: Object.fromEntries(filters),
    sort: sort && sortedBy !== undefined ? { ...sort, by: sortedBy } : undefined,
    hidden: each(view.hidden),
    figures: each(view.figures).filter((name) => name.startsWith('=')),
    groups: groupedBy === undefined ? undefined : { by: groupedBy, of: one(groups?.of) },
    chart: chart && {
      ...chart,
      values: each(chart.values),
      against: one(chart.against),
      colour: one(chart.colour),
    },
  });
}

/** The columns that an arrangement needs. One that it only hides is not missed. */
export function columnsNeededBy(view: Arrangement): string[] {
  const names = new Set<string>();
  withColumns({ ...view, hidden: [] }, (name) => (names.add(name), name));
  return [...names];
}

interface WrittenViews {
  handle: Handle;
  all: Json | undefined;
  list: Json[];
}

function writtenViews(project: Project, kind: string): WrittenViews {
  const entry = project.settingsEntry;
  if (!entry?.value) throw new Failure(`Repair ${SETTINGS_FILE} first.`);
  const [all, list = []] = [valueAt(entry.value, [GRID_VIEWS]), valueAt(entry.value, [GRID_VIEWS, kind])];
  // Writing over something of the wrong shape would lose what somebody has half typed.
  if ((all !== undefined && !isObject(all)) || !Array.isArray(list))
    throw new Failure(`Repair ${quoted(GRID_VIEWS)} in ${SETTINGS_FILE} first.`);
  return { handle: entry.handle, all, list };
}

function placeOf(list: readonly Json[], wanted: string): number {
  const names = list.map((each) => valueAt(each, ['name']));
  return names.includes(wanted)
    ? names.indexOf(wanted)
    : names.findIndex((name) => typeof name === 'string' && sameViewName(name, wanted));
}

/** Adds a view, or replaces the one of that name. Keys of that one which are not ours are kept. */
export function saveView(
  transaction: Transaction,
  project: Project,
  kind: string,
  name: string,
  arrangement: Arrangement,
): void {
  if (name.trim() === '') throw new Failure('A view needs a name.', 'call');
  const { handle, list } = writtenViews(project, kind);
  const at = placeOf(list, name);
  const before = list[at];
  const unknown = Object.entries(isObject(before) ? before : {}).filter(
    ([key]) => !Object.hasOwn(gridView.shape, key),
  );
  const view = { name: name.trim(), ...tidied(arrangement), ...Object.fromEntries(unknown) } as Json;
  transaction.edit(handle, (text) =>
    at < 0
      ? insertItem(text, [GRID_VIEWS, kind], list.length, view)
      : patchText(text, before, view, [GRID_VIEWS, kind, at]),
  );
}

/** A kind's last view takes its list along, so that nothing empty is left in the file. */
export function deleteView(transaction: Transaction, project: Project, kind: string, name: string): void {
  const { handle, all, list } = writtenViews(project, kind);
  const at = placeOf(list, name);
  if (at < 0) throw new Failure(`There is no view ${quoted(name)}.`, 'call');
  const depth = list.length > 1 ? 3 : Object.keys(all ?? {}).length > 1 ? 2 : 1;
  transaction.set(handle, [GRID_VIEWS, kind, at].slice(0, depth), undefined);
}

/** Gives a column another name in every view of a kind, or with no `to` takes it out of them. */
export function replaceInViews(
  transaction: Transaction,
  project: Project,
  kind: string,
  from: string,
  to: string | undefined,
): void {
  for (const view of viewsOf(project, kind)) {
    if (columnsNeededBy(view).includes(from))
      saveView(transaction, project, kind, view.name, withColumnReplaced(view, from, to));
  }
}

/** A figure that takes another column's place is shown, or a filter or sort that passed to it would do nothing. */
export function withColumnReplaced(view: Arrangement, from: string, to: string | undefined): Arrangement {
  const isArranging = view.sort?.by === from || Object.hasOwn(view.filters ?? {}, from);
  const figures = [...(view.figures ?? []), ...(isArranging ? [from] : [])];
  const hidden = view.hidden?.filter((name) => name !== from && !(isArranging && name === to));
  return withColumns({ ...view, figures, hidden }, (name) => (name === from ? to : name));
}
