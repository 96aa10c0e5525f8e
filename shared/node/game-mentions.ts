/** What a rename or a deletion leaves alone in the game: all that would still hold the id after a rename. */
import { Failure } from '../base/failure';
import { freeId } from '../core/editing/records';
import { recordRename } from '../core/editing/rename';
import type { Write } from '../core/workspace/file-port';
import { writesFor } from '../core/workspace/saving';
import { Workspace } from '../core/workspace/workspace';
import { builtInKinds } from '../game';
import { gameFile, nameFrom, whyOutOfBounds } from '../tools/links/game-files';
import { fileNameMention, mayNameIds, mentionsInFile, type IdMention } from '../tools/links/id-mentions';
import type { DiskPort } from './disk-port';
import { GameDisk } from './game-disk';
import { filesKnownToGit } from './git';
import { pathFrom } from './inside';

/** The writes of a trial rename, which tell the references that Lorewright follows from all else. */
async function trialRename(
  port: DiskPort,
  kind: string,
  id: string,
): Promise<{ writes: Write[]; to?: string }> {
  const workspace = await Workspace.open(port, builtInKinds);
  const { project, documents, files } = workspace;
  const entry = project.catalog.find(kind, id);
  const rename = entry && recordRename(project, entry);
  if (!entry || !rename || rename.obstacle !== undefined) return { writes: [] };
  const to = freeId(
    project,
    entry.kind,
    typeof entry.writtenId === 'number' ? '999999937' : 'lorewright_trial',
  );
  if (rename.whyNot(to) !== undefined) return { writes: [] };
  workspace.transact('Rename', (transaction) => rename.apply(transaction, to));
  const writes = writesFor(documents, [...files.unsaved]);
  return { writes: Array.isArray(writes) ? writes : [], to };
}

/** git knows which files are build output. Without it, all files count. */
export async function filesOfGame(disk: GameDisk): Promise<string[]> {
  const known = await filesKnownToGit(disk.boundary || '/', '--cached', '--others');
  const paths = known?.map((path) => `${disk.boundary}/${path}`);
  return [...new Set(paths ?? (await disk.list(disk.boundary)))]
    .filter((path) => whyOutOfBounds(disk, path) === undefined)
    .toSorted();
}

/** There are none in a project without sources, whose game is unknown. */
export async function mentionsInGame(
  port: DiskPort,
  root: string,
  kind: string,
  id: string,
): Promise<IdMention[]> {
  if (!(await port.withLinks(({ tables }) => tables.length > 0))) return [];
  const { writes, to } = await trialRename(port, kind, id);
  const known = await port.withLinks(async (linked, files) => {
    const plan = await files.plan(linked, writes);
    return { read: linked.game.files, patches: 'patches' in plan ? plan.patches : [] };
  });
  const disk = new GameDisk(root);
  const patched = new Map(known?.patches.map(({ path, after }) => [path, after]));
  // The project's own files are not the game's, unless the two share one folder.
  const isProjects = (path: string): boolean =>
    !pathFrom(root, path).startsWith('..') &&
    !known?.read.has(path) &&
    (disk.root !== disk.boundary || path.endsWith('.json'));
  const mentions: IdMention[] = [];
  for (const path of (await filesOfGame(disk)).filter((each) => !isProjects(each))) {
    mentions.push(...fileNameMention(nameFrom(disk, path), id));
    const file = mayNameIds(path) ? await gameFile(disk, path) : undefined;
    if (file && !(file instanceof Failure))
      for (const mention of await mentionsInFile(
        { ...file, bytes: patched.get(path) ?? file.bytes },
        id,
        patched.has(path) ? to : id,
      ))
        mentions.push(mention);
  }
  return mentions;
}
