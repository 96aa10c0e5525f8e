/** Says which tables hold records of one kind. */
import { sameJson } from '../../../schemas/base/json-value';
import { MultiMap } from '../../base/multi-map';
import { quoted } from '../../base/wording';
import { ALL_EXPORTS, isFolderMember, type LinkedTable } from '../links/tables';
import { jsonOf, type Game } from '../patching';
import { parentOf, type SourceFile } from '../sources/source-files';
import { Unreadable, type SourceObject } from '../sources/source-value';
import type { PassedOver } from './adoption';
import type { SourceFinder } from './candidates';
import {
  folderOf,
  idsOf,
  isCounted,
  isLoose,
  labelOf,
  namesOf,
  objectsOf,
  passedOver,
  similarity,
  wordsOf,
  type FoundSource,
} from './found-source';

/** Tables of one kind, the largest first. */
export class Group {
  tables: FoundSource[] = [];
  readonly records = new Map<string, SourceObject>();

  /** `kind` is set where it shares records with a source that the project has. */
  constructor(
    readonly first: FoundSource,
    readonly kind?: string,
  ) {
    this.add(first);
  }

  add(table: FoundSource): void {
    this.tables.push(table);
    for (const { id, object } of isCounted(table) ? [] : table.records)
      if (id !== undefined) this.records.set(id, object);
  }
}

const isKnownAlike = ({ identity: a }: LinkedTable, { identity: b }: LinkedTable): boolean =>
  a.idField === b.idField && a.knownBy === b.knownBy;

/** How much a table is like a group's first, or 0 where the two are different things. Like names or places lower the bar. */
function kinship(table: FoundSource, { first }: Group): number {
  if (!isKnownAlike(table, first) || isCounted(table)) return 0;
  const [mine, theirs] = [wordsOf(table), wordsOf(first)];
  const [name, theirName] = [namesOf(table)[0]?.at(-1), namesOf(first)[0]?.at(-1)];
  const isInNamedFolder = theirs.folder.length > 0 && folderOf(table).startsWith(folderOf(first));
  const isNamedAlike = name === theirName || mine.folder.at(-1) === theirName;
  const share = similarity(table, first);
  if (isLoose(table))
    return share >= (isNamedAlike || isInNamedFolder || table.path === first.path ? 0.4 : 0.6) ? share : 0;
  // In `enemies/cave.js`, the tables CAVE_ENEMIES and CAVE_LOOT are different things.
  const isSibling = isInNamedFolder && table.path !== first.path;
  return (isNamedAlike && share >= 0.5) || (isSibling && share >= 0.7) ? share + Number(isNamedAlike) : 0;
}

function isCopyOf(game: Game, { records }: FoundSource, group: Group): boolean {
  return records.every(({ id = '', object }) => {
    const original = group.records.get(id);
    const [a, b] = original ? [jsonOf(game, original), jsonOf(game, object)] : [];
    return a && b && !(a instanceof Unreadable) && !(b instanceof Unreadable) && sameJson(a.value, b.value);
  });
}

export function groupTables(
  game: Game,
  chosen: ReadonlyMap<FoundSource, LinkedTable | undefined>,
): { groups: Group[]; passedOver: PassedOver[] } {
  const groups: Group[] = [];
  const passed: PassedOver[] = [];
  const groupOf = new Map<LinkedTable | undefined, Group>();
  for (const [table, sharer] of chosen) {
    const kin = groups
      .map((group) => ({ group, share: kinship(table, group) }))
      .filter(({ share }) => share > 0)
      .toSorted((a, b) => b.share - a.share)
      .map(({ group }) => group);
    const ids = idsOf(table);
    const clashes = ({ records }: Group): boolean => ids.some((id) => records.has(id));
    const original = sharer ? undefined : groups.find((each) => clashes(each) && isCopyOf(game, table, each));
    const rival = !sharer && isLoose(table) ? kin.find(clashes) : undefined;
    if (original) passed.push(passedOver(table, `It is a copy of records in ${labelOf(original.first)}.`));
    else if (rival)
      passed.push(
        passedOver(table, `No table lists it, and a record like it has the id ${quoted(ids[0] ?? '')}.`),
      );
    else {
      const home = sharer ? groupOf.get(sharer) : kin.find((each) => !clashes(each));
      const group = home ?? new Group(table, sharer?.source.kind);
      if (home) home.add(table);
      else groups.push(group);
      groupOf.set(table, group);
    }
  }
  return { groups, passedOver: passed };
}

/**
 * Puts one source in the place of many where it gives the same records: a folder for its files, or all of a file's
 * exports for each of them. A record that a programmer adds there later is then linked too.
 */
export function widenSources(
  group: Group,
  finder: SourceFinder,
  files: readonly SourceFile[],
  paths: readonly string[],
): void {
  const objects = new Set(group.tables.flatMap(objectsOf));
  const tryPlaces = (
    placeOf: (path: string) => string[],
    read: (place: string) => FoundSource | undefined,
  ): void => {
    const byPlace = new MultiMap<string, FoundSource>();
    for (const table of group.tables.filter(isLoose))
      for (const place of placeOf(table.files[0]?.path ?? '')) byPlace.add(place, table);
    const places = [...byPlace.keys()].toSorted(
      (a, b) => byPlace.get(b).size - byPlace.get(a).size || b.length - a.length,
    );
    for (const place of places) {
      const loose = group.tables.filter((table) => byPlace.get(place).has(table));
      const wide = loose.length > 1 ? read(place) : undefined;
      if (!wide || wide.faults.length + wide.unread.length > 0 || !isKnownAlike(wide, group.first)) continue;
      const taken = new Set(objectsOf(wide));
      const covered = loose.filter((table) => objectsOf(table).every((object) => taken.has(object)));
      if (covered.length > 1 && [...taken].every((object) => objects.has(object)))
        group.tables = [...group.tables.filter((table) => !covered.includes(table)), wide];
    }
  };
  const { idField } = group.first.source;
  tryPlaces(
    (path) =>
      [parentOf(path), parentOf(parentOf(path))].filter((folder) => folder.length > finder.folder.length),
    (folder) => {
      const isInside = (path: string): boolean => path.startsWith(`${folder}/`) && isFolderMember(path);
      const inside = files.filter(({ path }) => isInside(path));
      return inside.length > 1 && inside.length === paths.filter(isInside).length
        ? finder.read(folder, inside, undefined, idField)
        : undefined;
    },
  );
  tryPlaces(
    (path) => [path],
    (path) =>
      finder.read(
        path,
        files.filter((file) => file.path === path),
        ALL_EXPORTS,
        idField,
      ),
  );
}
