/** Recognises a record that someone renamed, which the disk shows only as one file gone and another new. */
import { getOwn, sameJson, valueAt } from '../../../schemas/base/json-value';
import { parseJson, parseObject } from '../../base/json/parse';
import { differences } from '../../base/json/patch';
import { idPathOf, type WrittenId } from '../project/identity';
import type { Project } from '../project/project';
import { folderOf, type Draft } from '../store/draft';

/** With fewer fields than this, unrelated records often differ in nothing but id and title. */
const TELLING_FIELDS = 4;

/** Whether other files that held the first id now hold the second. */
export type Repointed = (from: WrittenId, to: WrittenId) => boolean;

export function repointedIn(changes: readonly (readonly [before: Draft, after: Draft])[]): Repointed {
  let pairs: Set<string> | undefined;
  return (from, to) => {
    pairs ??= new Set(
      changes
        .flatMap(([before, after]) => differences(parseJson(before.text).value, parseJson(after.text).value))
        .map(({ before, after }) => JSON.stringify([before, after])),
    );
    return pairs.has(JSON.stringify([from, to]));
  };
}

const isName = (id: unknown): id is WrittenId => typeof id === 'string' || typeof id === 'number';

/** How sure it is that `file` is `old` under a new name. Zero unless it is sure enough to move an edit. */
function certainty(project: Project, old: Draft, file: Draft, repointed: Repointed): number {
  if (folderOf(old.path) !== folderOf(file.path)) return 0;
  const [before, after] = [parseObject(old.text), parseObject(file.text)];
  const kind = project.settings.registry.get(folderOf(old.path));
  const idPath = idPathOf(kind ?? {});
  const [from, to] = [valueAt(before, idPath), valueAt(after, idPath)];
  if (!isName(from) || !isName(to)) return 0;
  if (from === to) return Infinity;
  const titleField = kind?.titleField;
  const isKept = (key: string): boolean => sameJson(getOwn(before, key), getOwn(after, key));
  const others = Object.keys({ ...before, ...after }).filter(
    (key) => key !== idPath[0] && key !== titleField,
  );
  const share = others.length === 0 ? 1 : others.filter(isKept).length / others.length;
  const signs = [
    share >= 0.5,
    share === 1 && others.length >= (titleField ? TELLING_FIELDS : 1),
    titleField && getOwn(before, titleField) && isKept(titleField),
    repointed(from, to),
  ].filter(Boolean).length;
  return signs >= 2 ? signs + share : 0;
}

/**
 * The one candidate that `old` has become. There is none when two fit equally, or when the best fits
 * one of the `rivals`, which are gone too, as well: an edit must never land on another record.
 */
export function successorOf<File extends Draft>(
  project: Project,
  old: Draft,
  candidates: readonly File[],
  rivals: readonly Draft[] = [],
  repointed: Repointed = () => false,
): File | undefined {
  const [best, next] = candidates
    .map((file) => ({ file, score: certainty(project, old, file, repointed) }))
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score);
  if (!best || best.score === next?.score) return undefined;
  const isContested = rivals.some((rival) => certainty(project, rival, best.file, repointed) >= best.score);
  return isContested ? undefined : best.file;
}
