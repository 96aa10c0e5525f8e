import {
  formatPath,
  isObject,
  getOwn,
  sameJson,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { limits } from '../../../schemas/base/limits';
import { printFile } from '../../base/json/edit';
import { differences } from '../../base/json/patch';
import { clashKey, idFaultFor } from '../../core/project/identity';
import { groupedBy } from '../../rules/grouping';
import { withKeys } from './aliases';
import { pluralize, quoted } from '../../base/wording';
import type { ImportCollector } from './collector';
import type { PlannedRecord, Incoming } from './plan';

/** Groups under which these differ are different things, and nothing of the old one applies to the new. */
const TAGS = ['type', 'test'];

/** The file's values over the project's. `kept` gains the fields that only the project has. */
function overlaid(before: Json | undefined, after: Json, path: Path, kept: Set<string>): Json {
  if (!isObject(before) || !isObject(after)) return after;
  const isOther =
    path.length > 0 &&
    TAGS.some(
      (tag) => Object.hasOwn(before, tag) && Object.hasOwn(after, tag) && !sameJson(before[tag], after[tag]),
    );
  if (isOther) return after;
  return Object.fromEntries(
    Object.entries({ ...before, ...after }).map(([key, value]) => {
      const isGiven = Object.hasOwn(after, key);
      if (!isGiven && !String(path[0] ?? key).startsWith('$')) kept.add(formatPath([...path, key]));
      return [key, isGiven ? overlaid(getOwn(before, key), value, [...path, key], kept) : value];
    }),
  );
}

function withEditorFieldsOf({ $editor, $schema }: JsonObject, value: JsonObject): JsonObject {
  return {
    ...($schema !== undefined && { $schema }),
    ...value,
    ...(isObject($editor) && { $editor: { ...$editor, ...(isObject(value.$editor) && value.$editor) } }),
  };
}

/** Identical repeats of an id are one record. Of differing ones none is taken, since any might be the right one. */
export function withoutRepeats(collector: ImportCollector, records: readonly Incoming[]): Incoming[] {
  return groupedBy(records, ({ kind, id }) => clashKey(kind, id)).flatMap((repeats) => {
    const [first] = repeats;
    const other = repeats.find(({ value }) => !sameJson(value, first.value));
    if (!other) return [{ ...first, keys: [...new Set(repeats.flatMap(({ keys = [] }) => keys))] }];
    const field = quoted(formatPath(differences(first.value, other.value)[0]?.path ?? []));
    for (const { id, at, value } of repeats) {
      const { file, line } = (sameJson(value, first.value) ? other : first).at;
      collector.skip({
        ...at,
        id,
        reason: `The id ${quoted(id)} is repeated at ${file}:${line} with another ${field}. Make them agree, or rename one.`,
      });
    }
    return [];
  });
}

/** Sets each record against the project's own, and skips those that have no place in it. */
export function compare(collector: ImportCollector, records: readonly Incoming[]): PlannedRecord[] {
  const { project, options, plan } = collector;
  const owners = new Map(
    Array.from(project.catalog.entries(), (entry) => [entry.draft.path.toLowerCase(), entry]),
  );
  const kept = new Set<string>();
  const changes = records.flatMap((record): PlannedRecord[] => {
    const { kind, id, at, isWhole } = record;
    const skip = (reason: string): [] => (collector.skip({ ...at, id, reason }), []);
    // What was an alias of another record may have become a record of its own.
    const namesake = project.catalog.find(kind.name, id);
    const entry = namesake?.hasId && namesake.id !== id ? undefined : namesake;
    const rival = project.catalog.recordsWithId(kind.name, id)[0];
    const squatter = owners.get(`${kind.name}/${id}.json`.toLowerCase());
    const fault = idFaultFor(kind, id);
    if (fault) return skip(fault);
    if (!entry && !kind.wideIds && rival)
      return skip(`The project has ${quoted(rival.id)}, and ids that differ only in case clash.`);
    if (!entry && !kind.wideIds && squatter)
      return skip(`The file ${squatter.draft.path} already holds ${quoted(squatter.id)}.`);
    if (entry && !entry.value) return skip(`${entry.draft.path} cannot be read. Repair or delete it first.`);
    const before = entry?.value;
    let { value } = record;
    if (before && !isWhole) {
      // What stood at a position yesterday may have been another record altogether.
      const replaces = (options.deleteFields || kind.knownBy === 'position') && kind === collector.kind;
      value = replaces
        ? withEditorFieldsOf(before, value)
        : (overlaid(before, value, [], kind === collector.kind ? kept : new Set()) as JsonObject);
    }
    value = withKeys(value, record);
    const text = printFile(value);
    if (text.length > limits.fileBytes / 3 && new TextEncoder().encode(text).length > limits.fileBytes)
      return skip('This comes to more than 5 MB, the most that a record can hold.');
    return [{ ...record, value, entry, differences: before ? differences(before, value) : [] }];
  });
  if (kept.size > 0)
    plan.notes.push(
      `The file lacks ${pluralize(kept.size, 'field')} that the project has, which ${kept.size === 1 ? 'is' : 'are'} kept: ${[...kept].slice(0, 8).map(quoted).join(', ')}.`,
    );
  return changes;
}
