/** Reads those of a game's files that may hold content, and says why the others do not. */
import { valueAt } from '../../../schemas/base/json-value';
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import { Failure } from '../../base/failure';
import { decode } from '../../base/json/encoding';
import { objectAt } from '../../base/json/loose';
import { parseJson } from '../../base/json/parse';
import type { Project } from '../../core/project/project';
import { MANIFEST_FILE } from '../export/export-schemas';
import { EXPORT_BANNER } from '../export/render';
import { finderFor, gameFile, isDataFile, nameFrom, type GameFiles } from '../links/game-files';
import { faultOf } from '../links/tables';
import { readGame, type Game } from '../patching';
import { baseName, parentOf, type SourceFile } from '../sources/source-files';
import { Unreadable } from '../sources/source-value';
import type { PassedOver } from './adoption';
import { BUILT, isCompiled, whyNotByPath } from './not-content';

const EXPORTED = 'An export wrote it.';

/** The files that exports wrote, and the folders of Lorewright projects. */
async function ourOwn(
  disk: GameFiles,
  paths: readonly string[],
): Promise<{ exported: Set<string>; projects: string[] }> {
  const [exported, projects] = [new Set<string>(), [disk.root]];
  for (const path of paths.filter((each) => [MANIFEST_FILE, SETTINGS_FILE].includes(baseName(each)))) {
    const file = await gameFile(disk, path);
    const { value } = parseJson(file && !(file instanceof Failure) ? decode(file.bytes).text : '');
    if (valueAt(value, ['formatVersion']) === undefined) continue;
    if (baseName(path) === SETTINGS_FILE) projects.push(parentOf(path));
    else for (const name of Object.keys(objectAt(value, 'files'))) exported.add(`${parentOf(path)}/${name}`);
  }
  return { exported, projects };
}

/** `linked` are the files of the project's sources so far, which are read along. */
export async function readCandidates(
  project: Project,
  disk: GameFiles,
  folder: string,
  paths: readonly string[],
  linked: readonly SourceFile[],
): Promise<{ game: Game; files: SourceFile[]; passedOver: PassedOver[] }> {
  const passedOver: PassedOver[] = [];
  const pass = (path: string, reason: string): unknown =>
    passedOver.push({ file: nameFrom(disk, path), name: null, reason });
  const { exported, projects } = await ourOwn(disk, paths);
  // A project may share its folder with the game, and then only its records and settings are its own.
  const isOurs = (path: string): boolean =>
    projects.some((root) => {
      const [top = ''] = path.startsWith(`${root}/`) ? path.slice(root.length + 1).split('/') : [];
      const isShared = `${folder}/`.startsWith(`${root}/`);
      return (
        top !== '' &&
        (!isShared || (path.endsWith('.json') && project.settings.registry.has(top.replace(/\.json$/, ''))))
      );
    });
  const all = new Set(paths);
  let files: SourceFile[] = [];
  for (const path of paths.filter((each) => isDataFile(each) && (exported.has(each) || !isOurs(each)))) {
    const hasTypeScript = path.endsWith('.js') && all.has(path.replace(/js$/, 'ts'));
    const reason = exported.has(path)
      ? EXPORTED
      : hasTypeScript
        ? BUILT
        : whyNotByPath(path.slice(folder.length + 1));
    const file = reason === undefined ? await gameFile(disk, path) : new Failure(reason);
    const text = file instanceof Failure || !file ? '' : decode(file.bytes).text;
    if (file instanceof Failure) pass(path, file.message);
    else if (text.startsWith(EXPORT_BANNER.trim())) pass(path, EXPORTED);
    else if (!path.endsWith('.json') && isCompiled(text)) pass(path, BUILT);
    else if (file) files.push(file);
  }
  const read = (some: readonly SourceFile[]): Promise<Game> => readGame(some, finderFor(disk));
  const game = await read([...linked, ...files]).catch(async () => {
    // A file that is too large to be read costs only itself.
    const refused = new Set<SourceFile>();
    for (const file of files)
      await read([file]).catch((error: unknown) => {
        if (!(error instanceof Failure)) throw error;
        pass(file.path, error.message);
        refused.add(file);
      });
    files = files.filter((file) => !refused.has(file));
    return read([...linked, ...files]);
  });
  for (const { path } of files) {
    const values = game.values.get(path);
    if (values instanceof Unreadable)
      pass(path, `It cannot be read, at line ${faultOf(values).line}. ${faultOf(values).message}`);
  }
  return { game, files, passedOver };
}
