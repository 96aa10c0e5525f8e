/** Opens a project in memory with proposed links, so that what they would do is known before anything is written. */
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import type { PictureFinder } from '../../core/project/infer-types';
import type { Project } from '../../core/project/project';
import { folderOf, type Draft } from '../../core/store/draft';
import { Transaction } from '../../core/store/transaction';
import type { DiskFile } from '../../core/workspace/file-port';
import { loadProject } from '../../core/workspace/load';
import { groupedBy } from '../../rules/grouping';
import { declareKinds } from '../links/declare-kinds';
import { finderFor, type GameFiles } from '../links/game-files';
import { readLinked, type LinkedGame } from '../links/linked-game';
import { addLinks, type NewLink } from '../links/new-link';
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
  const { project, game, linked, findPictures } = base;
  const linkedIds = groupedBy(linked, ({ source }) => source.kind).map((tables): [string, string[]] => [
    tables[0].source.kind,
    tables.flatMap(idsOf),
  ]);
  const declarations = declareKinds(project, game, kinds, findPictures, linkedIds);
  return [...kinds].flatMap(([kind, tables]) =>
    tables.map(({ source: { idField, ...source } }, at): NewLink => {
      const declaration = declarations.get(kind);
      // A new kind takes its first table's id field as its own.
      const isStated = idField !== undefined && idField !== declaration?.idField;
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
