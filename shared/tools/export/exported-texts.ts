import { formatPath, startsWith, valueAt, type Path } from '../../../schemas/base/json-value';
import type { Entry } from '../../core/project/entry';
import { textsOf } from '../../core/project/player-texts';
import type { Project } from '../../core/project/project';
import { translatedText } from '../../core/project/translated';
import type { Dataset, Target } from './datasets';
import { exportedKeys } from './exported-ids';
import { isKeyed } from './for-target';
import { undoingMoves, type FieldMove } from './undo-remaps';

export const TEXTS_TYPE = 'Record<string, Record<string, Record<string, string>>>';

function exportedPath(path: Path, moves: readonly FieldMove[]): string {
  const move = moves.find(({ from }) => startsWith(path, from));
  return formatPath(move ? [...move.to, ...path.slice(move.from.length)] : path);
}

/** The exported records' texts in one language, by kind, id and path. What is not current gives its source. */
export function exportedTexts(
  project: Project,
  content: readonly Dataset[],
  target: Target,
  language: string,
): object {
  const kinds = content.flatMap(({ records }) => {
    if (!records) return [];
    const { kind, sources } = records;
    const moves = target.undoRemaps ? undoingMoves(project, kind) : [];
    const keysOf = (entry: Entry, at: number): (string | number)[] =>
      kind.knownBy === 'position' ? [at] : isKeyed(kind, target) ? exportedKeys(entry) : [entry.id];
    const byId = sources.flatMap((entry, at) => {
      const texts = textsOf(entry)
        .filter(({ path }) => valueAt(entry.value, path) !== undefined)
        .map((text) => [
          exportedPath(text.path, moves),
          translatedText(project.catalog, text, language) ?? text.text,
        ]);
      return texts.length > 0 ? keysOf(entry, at).map((key) => [key, Object.fromEntries(texts)]) : [];
    });
    return byId.length > 0 ? [[kind.name, Object.fromEntries(byId)]] : [];
  });
  return Object.fromEntries(kinds);
}
