import { valueAt } from '../../../schemas/base/json-value';
import { FORMAT_VERSION, LINKED_FORMAT_VERSION } from '../../../schemas/base/limits';
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import { Failure } from '../../base/failure';
import { setValue } from '../../base/json/edit';
import { parseJson } from '../../base/json/parse';
import type { Draft } from '../store/draft';

/** Rewrites one file from a format version to the next, with the edits of `shared/base/json/edit`. */
export type Migration = (draft: Draft) => Draft;

/** By the version that each starts from. This is the only place that knows about older formats. */
export const migrations: ReadonlyMap<number, Migration> = new Map();

/** A missing or damaged version is the settings' own problem, and is taken as the current one. */
export function versionOf(settings: Draft): number {
  const version = valueAt(parseJson(settings.text).value, ['formatVersion']);
  return typeof version === 'number' ? version : FORMAT_VERSION;
}

export function refuseNewer(settings: Draft): void {
  const version = versionOf(settings);
  if (version <= LINKED_FORMAT_VERSION) return;
  throw new Failure(
    `${SETTINGS_FILE} has formatVersion ${version}, which is newer than this Lorewright knows (${LINKED_FORMAT_VERSION}). Update Lorewright to open it. Nothing was changed.`,
  );
}

/** Brings a file up to date in memory. A file that cannot be read is left for its author to repair. */
export function migrate(
  draft: Draft,
  from: number,
  steps: ReadonlyMap<number, Migration> = migrations,
): Draft {
  const step = steps.get(from);
  if (!step || draft.fault || parseJson(draft.text).fault) return draft;
  const next = step(draft);
  return migrate(
    next.path === SETTINGS_FILE ? { ...next, text: setValue(next.text, ['formatVersion'], from + 1) } : next,
    from + 1,
    steps,
  );
}
