/** Finds every table and loose record in a game's files. */
import type { LinkedSource } from '../../../schemas/settings/sources';
import type { Project } from '../../core/project/project';
import { groupedBy } from '../../rules/grouping';
import { gatherRecords } from '../import/find-table';
import { holdsObjects, idKeyIn, isEmptyContainer, isSourceObject } from '../import/table-shapes';
import { nameFrom, type GameFiles } from '../links/game-files';
import { tableOf, type LinkedTable } from '../links/tables';
import type { Game } from '../patching';
import { baseName, parentOf, type SourceFile } from '../sources/source-files';
import { childrenOf, isContainer, isScalar, Unreadable, type SourceValue } from '../sources/source-value';
import type { PassedOver } from './adoption';
import { idsOf, isLoose, namesOf, passedOver, type FoundSource } from './found-source';
import { isInDataFolder, whyNotByKeys, whyNotByName, whyNotTable } from './not-content';

const OTHER_IDS = ['slug', 'key', 'code', 'name'];
const DEEPEST_TABLE = 3;
const isJson = (path: string): boolean => /\.jsonc?$/i.test(path);

/** Settles what a table's records are known by, where they have no `id` or their ids tell too few apart. */
function withIdentity(table: LinkedTable, again: (idField: string) => LinkedTable): LinkedTable {
  const { records, identity, isFolder } = table;
  const counted: LinkedTable = { ...table, identity: { knownBy: 'position' } };
  const distinct = new Set(idsOf(table)).size;
  // Ids may count only within a group, or be those of other records, as in a loot table.
  if (!identity.knownBy)
    return distinct < records.length * 0.8 && records.length > 3 && !isFolder ? counted : table;
  if (identity.knownBy === 'key' && !isFolder) return distinct < records.length ? counted : table;
  const idField = OTHER_IDS.filter((key) => !isFolder || key !== 'name').find((key) => {
    const ids = records.map(({ object }) => object.fields.get(key));
    return (
      ids.every((id) => typeof id === 'string' && id !== '' && id.length <= 200) &&
      new Set(ids).size === ids.length
    );
  });
  return idField === undefined ? table : again(idField);
}

/** Whether files are one record each, without ids of their own, and alike. Those with ids are found one by one. */
function isRecordFolder(game: Game, files: readonly SourceFile[]): boolean {
  const roots = files.map(({ path }) => {
    const values = game.values.get(path);
    const offered = values && 'offered' in values ? [...values.offered.values()] : [];
    return offered.length === 1 ? offered[0] : undefined;
  });
  const [first] = roots;
  if (files.length < 2 || !isSourceObject(first)) return false;
  return roots.every(
    (root) =>
      isSourceObject(root) &&
      !idKeyIn(root, 'id') &&
      childrenOf(root).some(isScalar) &&
      [...root.fields.keys()].filter((key) => first.fields.has(key)).length * 2 > root.fields.size,
  );
}

/** Looks through the files of the game in `folder`, which `game` has read. */
export class SourceFinder {
  readonly found: FoundSource[] = [];
  readonly passedOver: PassedOver[] = [];

  constructor(
    private readonly project: Project,
    private readonly disk: GameFiles,
    private readonly game: Game,
    readonly folder: string,
  ) {}

  /** What a source would give. `path` is that of the one file, or of the folder that holds `files`. */
  read(path: string, files: SourceFile[], from?: string, idField?: string): FoundSource {
    const [name, isFolder] = [nameFrom(this.disk, path), files[0]?.path !== path];
    const withId = (field: string | undefined): LinkedTable => {
      const source: LinkedSource = {
        kind: '',
        file: name,
        ...(from && { from }),
        ...(field && { idField: field }),
      };
      return tableOf(this.game, { source, name, files, isFolder, faults: [] }, this.project);
    };
    const inGame = path.slice(this.folder.length + 1) + (isFolder ? '/' : '');
    return { ...withIdentity(withId(idField), withId), isExported: true, path: inGame };
  }

  /** `others` are the data files that were passed over, which a folder source would take too. */
  search(files: readonly SourceFile[], others: readonly string[]): this {
    const folders = groupedBy(files, ({ path }) => parentOf(path));
    const parents = [...folders.map(([{ path }]) => parentOf(path)), ...others];
    for (const held of folders) {
      const path = parentOf(held[0].path);
      const isWhole =
        path !== this.folder &&
        isRecordFolder(this.game, held) &&
        !parents.some((other) => other.startsWith(`${path}/`));
      const table = isWhole ? this.read(path, held) : undefined;
      if (table && whyNotTable(table) === undefined) this.found.push(table);
      else for (const file of held) this.#searchFile(file);
    }
    return this;
  }

  #searchFile(file: SourceFile): void {
    const values = this.game.values.get(file.path);
    if (!values || values instanceof Unreadable) return;
    const isInData = isInDataFolder(file.path.slice(this.folder.length + 1));
    const named = isJson(file.path)
      ? Array.from(values.offered.values(), (value) => ['', value] as const)
      : new Map([...values.others, ...values.offered]);
    for (const [from, value] of named) {
      const isExported = from === '' || values.offered.has(from);
      const pass = (reason: string): unknown =>
        this.passedOver.push({ file: file.name, name: from || null, reason });
      const isCode = value instanceof Unreadable && !value.isFunction;
      if (isCode && isExported && isInData)
        pass(`It cannot be read without running the game. ${value.reason}`);
      if (!isContainer(value) || (isEmptyContainer(value) && !isExported)) continue;
      const reason = whyNotByKeys(value) ?? this.#searchValue(file, from, value, isExported, 0);
      // A game has hundreds of small private constants, and nobody wonders where those went.
      if (reason !== undefined && isExported && value.at.file === file.name) pass(reason);
    }
  }

  /** Gives the reason where neither the value nor a part of it is a table. */
  #searchValue(
    file: SourceFile,
    from: string,
    value: SourceValue,
    isExported: boolean,
    depth: number,
  ): string | undefined {
    const table = { ...this.read(file.path, [file], from), isExported };
    const { siblings, passedOver: beside } = gatherRecords(value, { isWholeFile: from === '' });
    const isRecord = !isLoose(table) || !table.identity.knownBy;
    const byName = whyNotByName(from === '' || from === 'default' ? baseName(file.path) : from);
    const reason =
      table.records.length > 0 && isRecord
        ? whyNotTable(table)
        : (byName ??
          (table.unread.length > 0 && !holdsOnlyScalars(value)
            ? 'Its records are made by code.'
            : 'It holds no records.'));
    // A name such as DATA says nothing of its groups, so they are taken as the tables.
    const isBundle =
      namesOf(table).length === 0 && table.records.every(({ group }) => typeof group[0] === 'string');
    const mayHoldMore =
      reason !== undefined || isBundle || isLoose(table) || beside.some((each) => each.mayHoldRecords);
    const before = this.found.length;
    if (mayHoldMore && depth < DEEPEST_TABLE && (byName === undefined || reason === undefined)) {
      // The lists of a record that has an id are its fields.
      const isOneRecord = isLoose(table) && isSourceObject(value) && idKeyIn(value, 'id') !== undefined;
      const members = siblings ?? (isSourceObject(value) && !isOneRecord ? value.fields : []);
      for (const [key, member] of members) {
        const isPlace = isContainer(member) && key !== '' && !key.includes('.');
        if (
          !isPlace ||
          !(holdsObjects(member) || siblings) ||
          (isLoose(table) && isRecord && !holdsIds(member))
        )
          continue;
        const name = from === '' ? key : `${from}.${key}`;
        const why = this.#searchValue(file, name, member, isExported, depth + 1);
        if (why !== undefined && siblings) this.passedOver.push({ file: file.name, name, reason: why });
      }
    }
    const hasInner = this.found.length > before;
    if (reason === undefined && !(isBundle && hasInner)) this.found.push(table);
    else if (reason !== undefined && !hasInner && !isExported && depth === 0 && table.records.length > 2)
      this.passedOver.push(passedOver(table, reason));
    return hasInner ? undefined : reason;
  }
}

const holdsOnlyScalars = (value: SourceValue): boolean =>
  isContainer(value) && value.gaps.size === 0 && childrenOf(value).some(isScalar);

const holdsIds = (value: SourceValue): boolean =>
  isContainer(value) &&
  childrenOf(value).length > 1 &&
  childrenOf(value).every(
    (child) => isSourceObject(child) && child.fields.has('name') && idKeyIn(child, 'id'),
  );
