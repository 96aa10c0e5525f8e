import { getOwn, sameJson } from '../../../schemas/base/json-value';
import { Failure, orFailure } from '../../base/failure';
import type { Entry } from '../../core/project/entry';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { folded, pluralize, quoted } from '../../base/wording';
import { compare, withoutRepeats } from './compare';
import { conform } from './conform';
import type { Converting } from '../../core/project/dialect';
import { ImportCollector, refuseTooMany } from './collector';
import { fieldNamed } from './likeness';
import {
  emptyPlan,
  NEW_SHAPE,
  type ImportOptions,
  type ImportPlan,
  type Incoming,
  type PlannedRecord,
} from './plan';
import { settleAliases } from './aliases';
import { remember, withRemembered } from './remembered';
import { isInOrder, keepOrder } from './record-order';
import { distinct } from './repeats';
import { takeSources } from './take-sources';
import type { ImportSource } from './sources';

/** Converts each record, and the records of other kinds that come out of it. */
function converted({ project, plan }: ImportCollector, records: readonly Incoming[]): Incoming[] {
  const { catalog, settings } = project;
  const batch = new Map(records.map((record) => [record.id, record]));
  const queue = [...records];
  const results: Incoming[] = [];
  for (const record of queue) {
    const { kind, id, at } = record;
    const before = catalog.find(kind.name, id)?.value;
    const converting: Converting = {
      project,
      batch,
      say: (path, message, how) =>
        void plan.conversions.push({ kind: kind.name, id, path, message, reshapes: how && !record.isWhole }),
      add(name, addedId, value) {
        const other = settings.registry.get(name);
        if (other) queue.push({ kind: other, id: addedId, value, at });
      },
    };
    if (record.isWhole && sameJson(before, record.value)) {
      results.push(record);
      continue;
    }
    const value = kind.dialect?.convert?.(record.value, converting) ?? record.value;
    results.push({ ...record, value: conform(kind, value, before, settings.vocabulary, converting.say) });
  }
  return results;
}

/** Refuses an option that names a field which the files lack, since the mistake would be remembered. */
function checkNamedFields({ plan, kind }: ImportCollector, { mapping, idField }: ImportOptions): void {
  if (plan.fields.size === 0) return;
  for (const name of mapping?.keys() ?? [])
    if (!plan.fields.has(name))
      throw new Failure(`The file has no column or field ${quoted(name)} to map.`, 'call');
  const names = [
    kind.idField ?? 'id',
    ...[...plan.fields.values()].flatMap(({ name, target }) => [name, target]),
  ];
  if (idField !== undefined && !idField.startsWith('$') && !names.map(folded).includes(folded(idField)))
    throw new Failure(`No record has a field ${quoted(idField)} to be known by.`, 'call');
}

function noteUnknownFields(collector: ImportCollector): void {
  const { plan, kind } = collector;
  if (collector.novelty) return;
  const unknown = [...plan.fields.values()].filter(
    ({ known, target }) => !known && /^[^.]+$/.test(target) && !getOwn(kind.dialect?.standsFor, target),
  );
  const names = unknown.slice(0, 30).map(({ target }) => quoted(target));
  if (names.length > 0) plan.notes.push(`Kept as your game's own fields: ${names.join(', ')}.`);
  for (const { name, target } of unknown)
    if (collector.isMisspelt(target))
      plan.notes.push(
        `${quoted(name)} is not ${quoted(fieldNamed(kind, target) ?? '')}. Map it there if they are the same.`,
      );
}

/** Decides what becomes of the project's records that the files lack. */
function settleMissing(
  collector: ImportCollector,
  stored: readonly Entry[],
  changes: readonly PlannedRecord[],
): void {
  const { kind, options, plan } = collector;
  const named = new Set(changes.map(({ entry }) => entry));
  const missing = stored.filter((entry) => !named.has(entry));
  if (!options.deleteRecords) {
    if (kind.knownBy === 'position' && missing.length > 0 && collector.hasReadAll)
      plan.notes.push(
        `The project's list is longer by ${pluralize(missing.length, 'record')}, kept at its end. If the file lost a record, later ones are now there twice: import again, deleting the records that it lacks.`,
      );
  } else if (collector.hasReadAll && changes.length > 0) plan.deleted = missing;
  else
    plan.notes.push(
      `No record is deleted, because ${changes.length + plan.skipped.length > 0 ? 'what was skipped or passed over may hold those that seem to be missing' : 'the files have none'}.`,
    );
}

function fill(collector: ImportCollector, sources: readonly ImportSource[], given: ImportOptions): void {
  const { project, kind, plan } = collector;
  if (given.idField !== undefined && kind.knownBy)
    throw new Failure(`${quoted(kind.name)} is known by ${kind.knownBy}, and has no id field.`, 'call');
  takeSources(collector, sources);
  checkNamedFields(collector, given);
  noteUnknownFields(collector);
  if (collector.records.length > 0) remember(collector, given);
  const distinctRecords = settleAliases(collector, withoutRepeats(collector, collector.records));
  const changes = compare(collector, withoutRepeats(collector, converted(collector, distinctRecords)));
  const stored = project.catalog.all(kind.name);
  const inFileOrder = changes.filter((change) => change.kind === kind);
  keepOrder(
    inFileOrder,
    stored.map(({ order }) => order),
  );
  if (kind.own && !isInOrder(inFileOrder))
    plan.notes.push(
      "The file has its records in another order than the project, and the project's order is kept.",
    );
  for (const change of changes)
    plan[change.entry ? (change.differences.length > 0 ? 'changed' : 'unchanged') : 'added'].push(change);
  refuseTooMany(project.catalog.size - 1 + plan.added.length);

  // A conversion matters only in a record that is about to be written.
  const written = new Set(
    [...plan.added, ...plan.changed].map((change) => `${change.kind.name}/${change.id}`),
  );
  plan.conversions = distinct(plan.conversions).filter((each) => written.has(`${each.kind}/${each.id}`));
  if (plan.conversions.some(({ reshapes }) => reshapes)) plan.notes.unshift(NEW_SHAPE);
  settleMissing(collector, stored, changes);
}

/** Works out what importing some files as a kind would do. */
export function planImport(
  project: Project,
  kind: Kind,
  sources: readonly ImportSource[],
  options: ImportOptions = {},
  novelty?: 'new',
): ImportPlan {
  const collector = new ImportCollector(project, kind, withRemembered(project, kind.name, options), novelty);
  const refusal = orFailure(() => fill(collector, sources, options));
  return refusal instanceof Failure
    ? { ...emptyPlan(), fields: collector.plan.fields, refusal }
    : collector.plan;
}
