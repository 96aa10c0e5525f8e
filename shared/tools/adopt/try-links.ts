/** Opens a project in memory with proposed links, so that what they would do is known before anything is written. */
import { valueAt, type JsonObject } from '../../../schemas/base/json-value';
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import { proposeDrops } from '../../core/project/drops';
import { inferTables, type NewTable } from '../../core/project/infer-fields';
import type { PictureFinder } from '../../core/project/infer-types';
import { bareKind } from '../../core/project/own-kinds';
import type { Project } from '../../core/project/project';
import { folderOf, type Draft } from '../../core/store/draft';
import { Transaction } from '../../core/store/transaction';
import type { DiskFile } from '../../core/workspace/file-port';
import { loadProject } from '../../core/workspace/load';
import { finderFor, type GameFiles } from '../links/game-files';
import { readLinked, type LinkedGame } from '../links/linked-game';
import { addLinks, type NewLink } from '../links/new-link';
import { gameRecordsOf } from '../links/raw-records';
import type { LinkedTable } from '../links/tables';
import { readGame, type Game } from '../patching';
import { idsOf, type FoundSource } from './found-source';

/** What adopting works from. `project` holds its own files alone, without linked records. */
export interface AdoptionBase {
  project: Project;
  disk: GameFiles;
  /** All of the game's files, read together. */
  game: Game;
  /** The project's sources so far. */
  linked: readonly LinkedTable[];
  findPictures?: (dataFile: string) => PictureFinder;
}

export const transactionOn = ({ catalog }: Project): Transaction =>
  new Transaction({ draftOf: (handle) => catalog.get(handle)?.draft, newHandle: () => 'new' });

/** The sources of each kind, with a declaration for each kind that is new. */
function linksFor(base: AdoptionBase, kinds: ReadonlyMap<string, FoundSource[]>): NewLink[] {
  const { project, game, findPictures } = base;
  const otherIds = new Map<string, string[]>();
  const note = (kind: string, ids: string[]): unknown =>
    otherIds.set(kind, [...(otherIds.get(kind) ?? []), ...ids]);
  for (const table of base.linked) note(table.source.kind, idsOf(table));
  const fresh: (NewTable & { rules: JsonObject })[] = [];
  for (const [name, tables] of kinds) {
    const [{ identity, source }] = tables as [FoundSource];
    const rules: JsonObject = 'idField' in identity && identity.idField === 'id' ? {} : { ...identity };
    const kind = project.settings.registry.get(name) ?? bareKind(name, rules);
    const { records, unread } = gameRecordsOf(game, kind, tables);
    const ids = records.map(({ id = '' }) => id);
    note(name, [
      ...ids.map(String),
      ...records.flatMap(({ found }) => found.keys),
      ...unread.flatMap(({ id }) => id ?? []),
    ]);
    if (project.settings.registry.has(name)) continue;
    const by = kind.knownBy ? { ids } : { idField: kind.idField };
    fresh.push({
      kind: name,
      rules,
      records: records.map(({ value }) => value),
      ...by,
      findPictures: findPictures?.(source.file),
    });
  }
  const fields = inferTables(project, fresh, otherIds);
  const declarations = new Map(
    fresh.map(({ kind, rules, records }, at) => [
      kind,
      { name: kind, ...rules, fields: fields[at] ?? [], ...proposeDrops(records, fields[at] ?? []) },
    ]),
  );
  return [...kinds].flatMap(([kind, tables]) =>
    tables.map(({ source: { idField, ...source } }, at): NewLink => {
      const declaration = declarations.get(kind);
      // A new kind takes its first table's id field as its own.
      const isStated =
        idField !== undefined && (!declaration || idField !== valueAt(declaration, ['idField']));
      return {
        source: { ...source, kind, ...(isStated && { idField }) },
        declaration: at === 0 ? declaration : undefined,
      };
    }),
  );
}

export interface Trial {
  project: Project;
  linked: LinkedGame;
}

/** The sources are read without the game's other code, just as they will be when the project is opened. */
export async function tryLinks(
  base: AdoptionBase,
  kinds: ReadonlyMap<string, FoundSource[]>,
): Promise<Trial> {
  const { project, disk } = base;
  const transaction = transactionOn(project);
  addLinks(transaction, project, linksFor(base, kinds));
  const settings = transaction.get(project.settingsEntry?.handle ?? '') as Draft;
  const sources = [...base.linked, ...[...kinds.values()].flat()].flatMap(({ files }) => files);
  const game = await readGame(sources, finderFor(disk), base.game);
  const asFile = (draft: Draft): DiskFile => ({ ...draft, encoding: 'utf-8', hash: '' });
  const files = Array.from(project.catalog.entries(), ({ draft }) => asFile(draft)).filter(
    ({ path }) => path !== SETTINGS_FILE,
  );
  const own = (kind: string): DiskFile[] => files.filter(({ path }) => folderOf(path) === kind);
  const linked = await readLinked({ kinds: project.kinds, settings, files: disk, own }, undefined, game);
  const port = {
    read: () => Promise.resolve([asFile(settings)]),
    load: () => Promise.resolve([...files, ...linked.files.values()]),
  };
  return { project: (await loadProject(port, project.kinds)).project, linked };
}
