import { getOwn, sameJson } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import { idKey } from '../../core/project/catalog';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { quoted } from '../../base/wording';
import { checkNames, takeSource } from './choose-parts';
import { compare, withoutRepeats } from './compare';
import { conform } from './conform';
import type { Converting } from '../../core/project/dialect';
import { ImportCollector, refuseTooMany } from './collector';
import { fieldNamed } from './likeness';
import {
  emptyPlan,
  NEW_SHAPE,
  SeveralParts,
  type ImportOptions,
  type ImportPlan,
  type Incoming,
} from './plan';
import { settleAliases } from './aliases';
import { remember, withRemembered } from './remembered';
import { keepOrder } from './record-order';
import { extensionOf, unknownFormat } from '../sources/source-files';
import type { ImportSource } from './sources';

/** A file that is refused among others costs only itself. */
export function takeSources(collector: ImportCollector, sources: readonly ImportSource[]): void {
  checkNames(sources, collector.options.from);
  const refused: [ImportSource, Failure][] = [];
  for (const source of sources) {
    const taken = collector.records.length;
    try {
      takeSource(collector, source);
    } catch (error) {
      if (
        !(error instanceof Failure) ||
        (error.blame === 'call' && !source.isSupport) ||
        collector.records.length > taken
      )
        throw error;
      refused.push([source, error]);
    }
  }
  const unexpected = refused.filter(([{ isSupport }]) => !isSupport);
  const [, first] = unexpected[0] ?? refused[0] ?? [];
  if (first && refused.length === sources.length) throw first;
  for (const [{ file }, { message }] of unexpected) collector.skip({ file, line: 1, reason: message });
  for (const [, error] of refused) if (error instanceof SeveralParts) collector.passOver(error.message);
  const neighbours = sources.flatMap((source) => source.neighbours ?? []);
  const endings = new Set(sources.map(({ file }) => extensionOf(file)));
  // A file that is named as the records' files are is probably one of them, and damaged.
  for (const file of neighbours) {
    if (endings.has(extensionOf(file)))
      collector.skip({ file, line: 1, reason: unknownFormat(file).message });
    else collector.plan.notes.push(`${quoted(file)} is passed over, as no file of data.`);
  }
}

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

function noteFields(collector: ImportCollector, given: ImportOptions): void {
  const { plan, kind } = collector;
  for (const name of given.mapping?.keys() ?? [])
    if (!plan.fields.has(name) && plan.fields.size > 0)
      throw new Failure(`The file has no column or field ${quoted(name)} to map.`, 'call');
  if (collector.novelty) return;
  const unknown = [...plan.fields.values()].filter(
    ({ known, target }) => !known && /^[^.]+$/.test(target) && !getOwn(kind.dialect?.standsFor, target),
  );
  if (unknown.length > 0)
    plan.notes.push(
      `Kept as your game's own fields: ${unknown
        .slice(0, 30)
        .map(({ target }) => quoted(target))
        .join(', ')}.`,
    );
  for (const { name, target } of unknown)
    if (collector.isMisspelt(target))
      plan.notes.push(
        `${quoted(name)} is not ${quoted(fieldNamed(kind, target) ?? '')}. Map it there if they are the same.`,
      );
}

function fill(collector: ImportCollector, sources: readonly ImportSource[], given: ImportOptions): void {
  const { project, kind, options, plan } = collector;
  if (given.idField !== undefined && kind.knownBy)
    throw new Failure(`${quoted(kind.name)} is known by ${kind.knownBy}, and has no id field.`, 'call');
  takeSources(collector, sources);
  noteFields(collector, given);
  if (collector.records.length > 0) remember(collector, given);
  const distinctRecords = settleAliases(collector, withoutRepeats(collector, collector.records));
  const changes = compare(collector, withoutRepeats(collector, converted(collector, distinctRecords)));
  const stored = project.catalog.all(kind.name);
  keepOrder(
    changes.filter((change) => change.kind === kind),
    stored.map(({ order }) => order),
  );
  for (const change of changes)
    plan[change.entry ? (change.differences.length > 0 ? 'changed' : 'unchanged') : 'added'].push(change);
  refuseTooMany(project.catalog.size - 1 + plan.added.length);

  // A conversion matters only in a record that is about to be written.
  const written = new Set(
    [...plan.added, ...plan.changed].map((change) => idKey(change.kind.name, change.id)),
  );
  const distinct = new Map(plan.conversions.map((each) => [JSON.stringify(each), each]));
  plan.conversions = [...distinct.values()].filter((each) => written.has(idKey(each.kind, each.id)));
  if (plan.conversions.some(({ reshapes }) => reshapes)) plan.notes.unshift(NEW_SHAPE);

  if (!options.deleteRecords) return;
  const named = new Set(changes.map(({ entry }) => entry));
  if (collector.hasReadAll && changes.length > 0) plan.deleted = stored.filter((entry) => !named.has(entry));
  else
    plan.notes.push(
      `No record is deleted, because ${changes.length + plan.skipped.length > 0 ? 'what was skipped or passed over may hold those that seem to be missing' : 'the files have none'}.`,
    );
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
  try {
    fill(collector, sources, options);
    return collector.plan;
  } catch (error) {
    if (error instanceof Failure) return { ...emptyPlan(), fields: collector.plan.fields, refusal: error };
    throw error;
  }
}
