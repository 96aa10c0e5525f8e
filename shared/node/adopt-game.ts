/** Adopts a game on disk: proposes its links, and writes them to a project that is made if need be. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { FORMAT_VERSION } from '../../schemas/base/limits';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { Failure } from '../base/failure';
import { printFile } from '../base/json/edit';
import { Project } from '../core/project/project';
import { loadProject } from '../core/workspace/load';
import { builtInKinds } from '../game';
import type { AdoptedGame, PassedOver, TableChoice } from '../tools/adopt/adoption';
import { proposeAdoption } from '../tools/adopt/propose';
import { isDataFile, nameFrom, whyOutOfBounds } from '../tools/links/game-files';
import { folderPort } from './disk-port';
import { GameDisk } from './game-disk';
import { filesOfGame } from './game-mentions';
import { filesKnownToGit } from './git';
import { slashed } from './inside';
import { startProject } from './new-project';
import { pictureFinder } from './pictures';
import { ADOPTED_FOLDER, isProject } from './projects';
import { readRecordFile } from './read-files';

/** Also for a folder that does not exist yet. */
function realPathOf(path: string): string {
  const whole = resolve(path);
  return existsSync(whole) ? realpathSync.native(whole) : join(realPathOf(dirname(whole)), basename(whole));
}

/** The first of some folders that is a project which may link the game. Other tools have a project.json too. */
function projectAmong(folders: readonly string[], game: string): string | undefined {
  return folders
    .map(realPathOf)
    .find(
      (root) =>
        isProject(root) &&
        readRecordFile(root, SETTINGS_FILE)?.text.includes('"formatVersion"') &&
        whyOutOfBounds(new GameDisk(root), slashed(game)) === undefined,
    );
}

/** The game's files, and what git ignores among them. A folder that it ignores whole was still asked for. */
async function filesIn(disk: GameDisk, folder: string): Promise<{ paths: string[]; ignored: PassedOver[] }> {
  const paths = (await filesOfGame(disk)).filter((path) => path.startsWith(`${folder}/`));
  if (paths.length === 0) return { paths: (await disk.list(folder)) ?? [], ignored: [] };
  const ignored = ((await filesKnownToGit(folder, '--others', '--ignored', '--directory')) ?? [])
    .filter((path) => path.endsWith('/') || isDataFile(path))
    .map((path) => `${folder}/${path}`.replace(/\/$/, ''))
    .filter((path) => whyOutOfBounds(disk, path) === undefined)
    .map((path) => ({
      file: nameFrom(disk, path),
      name: null,
      reason: 'git ignores it, as it does build output.',
    }));
  return { paths, ignored };
}

export interface AdoptRequest {
  game: string;
  /** By default it is one in the game's folder, then one of `nearby`, and otherwise a new one in the game's folder. */
  project?: string;
  nearby?: readonly string[];
  choices?: readonly TableChoice[];
  dryRun?: boolean;
}

/** Nothing is written, and no project is made, unless a table is linked. */
export async function adoptGame(request: AdoptRequest): Promise<AdoptedGame> {
  if (!statSync(request.game, { throwIfNoEntry: false })?.isDirectory())
    throw new Failure(`${resolve(request.game)} is not a folder.`, 'call');
  const folder = realPathOf(request.game);
  const places = [join(folder, ADOPTED_FOLDER), folder, join(folder, 'content'), ...(request.nearby ?? [])];
  const root = realPathOf(request.project ?? projectAmong(places, folder) ?? join(folder, ADOPTED_FOLDER));
  const disk = new GameDisk(root);
  const refusal = whyOutOfBounds(disk, slashed(folder));
  if (refusal) throw new Failure(`A project in ${root} cannot link ${folder}. ${refusal}`, 'call');

  const [port, hadProject] = [folderPort(root), isProject(root)];
  const blank = {
    path: SETTINGS_FILE,
    text: printFile({ formatVersion: FORMAT_VERSION, name: basename(folder) }),
  };
  const project = hadProject
    ? (await loadProject(port, builtInKinds, 'read')).project
    : new Project(builtInKinds, new Map([['settings', blank]]), 'read');
  const { paths, ignored } = await filesIn(disk, slashed(folder));
  const base = { project, disk, findPictures: (file: string) => pictureFinder(root, file) };
  const { settings, ...adoption } = await proposeAdoption(base, slashed(folder), paths, request.choices);
  adoption.passedOver.push(...ignored);
  const before = project.settingsEntry?.draft.text;
  if (request.dryRun || settings === before) return { ...adoption, root, hadProject };

  if (!hadProject) await startProject(root, basename(folder));
  const [saved] = await port.read([SETTINGS_FILE]);
  if (!saved || saved.text !== before)
    throw new Failure(`${SETTINGS_FILE} changed meanwhile, so nothing was linked. Try again.`);
  const { failure } = await port.write([
    { path: SETTINGS_FILE, expect: saved.hash, content: { text: settings, encoding: saved.encoding } },
  ]);
  if (failure) throw new Failure(failure.message);
  return { ...adoption, root, hadProject };
}
