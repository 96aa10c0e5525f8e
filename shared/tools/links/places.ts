/** Where in the game's files a new record can go. */
import { memoizeWeak } from '../../base/memoize-weak';
import type { GameLine } from '../../core/store/link';
import type { AddEdit } from '../patching';
import { addressOf } from '../patching/places';
import { childAt, entriesOf } from '../patching/readable';
import { isEmptyContainer } from '../import/table-shapes';
import { parentOf } from '../sources/source-files';
import { isContainer, SourceList, type Container, type SourceValue } from '../sources/source-value';
import type { LinkedGame } from './linked-game';
import type { GameRecord } from './raw-records';
import type { LinkedTable } from './tables';

export interface RecordPlace extends GameLine {
  /** What `Transaction.place` takes. */
  key: string;
  /** The group's keys, or else what the game's code calls the table. */
  label: string;
  /** The ids of the records that are there. */
  ids: string[];
}

export interface Place extends RecordPlace, Pick<AddEdit, 'into' | 'index' | 'beside'> {
  table: LinkedTable;
  /** In order. A new one is written as the last is. */
  records: GameRecord[];
}

/** The objects and lists that hold a table's groups, each with the keys that lead to it. */
export function groupHolders({ roots, records }: LinkedTable): Map<Container, (string | number)[]> {
  const holders = new Map<Container, (string | number)[]>();
  for (const group of new Set(records.map((record) => record.group)))
    for (const root of roots)
      group.reduce((holder: SourceValue, key, depth) => {
        const child = isContainer(holder) ? childAt(holder, key) : undefined;
        if (isContainer(holder) && isContainer(child)) holders.set(holder, group.slice(0, depth));
        return child;
      }, root);
  return holders;
}

export function placesOf({ game: { trace }, tables, kinds }: LinkedGame, kind: string): Place[] {
  const places = new Map<unknown, Place>();
  const keysIn = memoizeWeak(
    (parent: Container) => new Map(entriesOf(parent).map(([key, child], index) => [child, { key, index }])),
  );
  const placeFor = (table: LinkedTable, holder: Container, group: readonly (string | number)[]): Place => {
    const known = places.get(holder);
    if (known) return known;
    const site = trace.literal(holder);
    const { name, key } = site
      ? addressOf(site)
      : { name: table.name, key: `${table.name}#${group.join('.')}` };
    const label = group.filter((step) => typeof step === 'string').join(' › ') || name;
    const place: Place = { ...holder.at, key, label, ids: [], table, records: [] };
    places.set(holder, place);
    return place;
  };
  for (const record of kinds.get(kind)?.records ?? []) {
    const { table, id, found } = record;
    const { parent, object, group } = found;
    let place: Place;
    if (parent) {
      const { key = '', index = 0 } = keysIn(parent).get(object) ?? {};
      const holder = trace.slot(parent, key)?.holder ?? parent;
      place = Object.assign(placeFor(table, holder, group), { into: parent, index: index + 1 });
    } else {
      const key = table.isFolder ? parentOf(object.at.file) : object.at.file;
      place = places.get(key) ?? { ...object.at, key, label: key, ids: [], table, records: [] };
      places.set(key, Object.assign(place, { beside: object }));
    }
    place.ids.push(String(id));
    place.records.push(record);
  }
  for (const table of tables.filter(({ source }) => source.kind === kind)) {
    const empty = table.roots.flatMap((root) =>
      isContainer(root) &&
      (isEmptyContainer(root) || (root instanceof SourceList && table.records.length === 0))
        ? [[root, []] as const]
        : [],
    );
    const groups = [...groupHolders(table)].flatMap(([holder, path]) =>
      entriesOf(holder).flatMap(([key, child]) =>
        isContainer(child) && isEmptyContainer(child) ? [[child, [...path, key]] as const] : [],
      ),
    );
    for (const [into, group] of [...empty, ...groups]) placeFor(table, into, group).into = into;
  }
  return [...places.values()].filter(({ table }) => table.faults.length === 0);
}
