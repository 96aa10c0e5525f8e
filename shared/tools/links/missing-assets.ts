/** An import of an asset that does not exist stops the game's build, so a save may not add one. */
import { Failure } from '../../base/failure';
import { quoted } from '../../base/wording';
import type { Game } from '../patching';
import { joinPath, parentOf } from '../sources/source-files';
import { gameFile, type GameFiles } from './game-files';

/** The assets that a module imports by a relative path: where each lies, and how the module spells it. */
function assetsIn({ parsed }: Game, path: string): Map<string, string> {
  const module = parsed.get(path);
  return new Map(
    [...(module?.type === 'module' ? module.links.values() : [])].flatMap((linked) =>
      linked.type === 'value' && typeof linked.value === 'string' && /^\.\.?\//.test(linked.value)
        ? [[joinPath(parentOf(path), linked.value), linked.value]]
        : [],
    ),
  );
}

/** Some games keep their assets out of the work tree. Where none of the first few is there, a new one need not be. */
const SAMPLED_ASSETS = 5;

async function hasAssets(files: GameFiles, game: Game): Promise<boolean> {
  const paths = [...game.parsed.keys()].flatMap((path) => [...assetsIn(game, path).keys()]);
  for (const path of paths.slice(0, SAMPLED_ASSETS)) {
    const file = await gameFile(files, path);
    if (file && !(file instanceof Failure)) return true;
  }
  return false;
}

/** The first such import that some patched modules have gained. */
export async function missingAsset(
  files: GameFiles,
  before: Game,
  after: Game,
  patched: readonly { path: string; name: string }[],
): Promise<{ spelled: string; reason: string } | undefined> {
  for (const { path, name } of patched) {
    const known = assetsIn(before, path);
    for (const [place, spelled] of assetsIn(after, path))
      if (!known.has(place) && !(await gameFile(files, place)) && (await hasAssets(files, before)))
        return {
          spelled,
          reason: `${name} would import ${quoted(spelled)}, which leads to no file from there. Add that file first, or the game would not build.`,
        };
  }
  return undefined;
}
