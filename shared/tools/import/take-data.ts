import { getOwn, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { formatFirst, quoted } from '../../base/wording';
import { replacing } from '../../core/project/dialect';
import { idFaultFor, withId, type WrittenId } from '../../core/project/identity';
import { groupedBy } from '../../rules/grouping';
import { refuseOversize } from '../sources/source-files';
import { SourceObject, Unreadable } from '../sources/source-value';
import type { ImportCollector } from './collector';
import { EMPTY_PLACE, type Gathered } from './find-records';
import { identified, type TableRecord } from './find-table';
import { withoutUnreadable } from './leave-out';
import { remapped } from './remap';
import { idKeyIn } from './table-shapes';

type Say = (path: Path, message: string) => void;

/** A record as JSON, without the unreadable fields that are to be left out. */
function jsonOf(collector: ImportCollector, object: SourceObject, say: Say): JsonObject | Unreadable {
  const { maker, options, plan, idField } = collector;
  const whole = maker.make(object);
  if (!(whole instanceof Unreadable)) return whole as JsonObject;
  const rest = withoutUnreadable(object, (name, { reason }) => {
    const isLeftOut =
      options.mapping?.get(name) === '' || (options.leaveOutUnreadable === true && name !== idField);
    const target = isLeftOut ? '' : name;
    plan.fields.set(name, {
      name,
      target,
      known: true,
      sample: reason,
      ...plan.fields.get(name),
      // Leaving out the id is no way out.
      isUnreadable: name !== idField,
    });
    if (isLeftOut) say(name.split('.'), `${quoted(name)} cannot be read, and is left out.`);
    return isLeftOut;
  });
  return rest instanceof Unreadable ? rest : (maker.make(rest) as JsonObject | Unreadable);
}

/** The id as the file gives it, in its own type, or else why there is none. */
function givenId(
  collector: ImportCollector,
  record: JsonObject,
  found: TableRecord,
  say: Say,
): WrittenId | { fault: string } {
  const { kind, options, idField = 'id' } = collector;
  if (kind.knownBy === 'position') return Number(found.id);
  if (kind.knownBy) {
    const { id, parent } = found;
    if (id === undefined) return { fault: 'This record stands under no key, which its kind is known by.' };
    return parent instanceof SourceObject && parent.numberKeys?.has(id) ? Number(id) : id;
  }
  const home = kind.idField ?? 'id';
  const written = idKeyIn(found.object, idField) ?? idField;
  const [held, named] = [home, options.mapping?.get(written) ?? written].map(
    (key) => getOwn(record, key) ?? undefined,
  );
  if (held !== undefined && named !== undefined && held !== named)
    return { fault: `Its ${quoted(idField)} is to be its id, but it has another ${quoted(home)}.` };
  const given = held ?? named ?? found.key ?? found.fileKey;
  if (typeof given !== 'string' && typeof given !== 'number')
    return { fault: `This record has no ${quoted(idField)}.` };
  if (held === undefined)
    say(
      [home],
      `${named === undefined ? 'The key that it stands under' : `Its ${quoted(idField)}`} becomes its ${quoted(home)}.`,
    );
  return given;
}

function takeRecord(collector: ImportCollector, found: TableRecord): void {
  const { kind, project, keyField = '' } = collector;
  const { object, keys } = found;
  const skip = (reason: string, at = object.at): void => collector.skip({ ...at, id: found.id, reason });
  const said: [Path, string][] = [];
  const say: Say = (path, message) => void said.push([path, message]);
  const json = jsonOf(collector, object, say);
  refuseOversize(`${object.at.file}, with its constants written out,`, collector.maker.size);
  if (json instanceof Unreadable) return skip(json.reason, json.at);
  const record = remapped(collector, json, say);
  if (typeof record === 'string') return skip(record);
  // A list has no keys, so its export spells them out in a field.
  const spelt = keyField !== '' && found.id === undefined ? getOwn(record, keyField) : undefined;
  const isKeySpelt = typeof spelt === 'string' || typeof spelt === 'number';
  const given = isKeySpelt ? spelt : givenId(collector, record, found, say);
  if (typeof given === 'object') return skip(given.fault);
  const id = String(given);
  const stored = project.catalog.find(kind.name, id);
  const staysText = !kind.wideIds || (stored?.hasId && stored.writtenId === id);
  const written = staysText ? id : given;
  const fault = idFaultFor(kind, written);
  if (fault) return collector.skip({ ...object.at, id, reason: fault });
  if (written !== given) say([kind.idField ?? 'id'], `The number ${given} becomes the text ${quoted(id)}.`);
  const value = withId(kind, isKeySpelt ? replacing(record, keyField) : record, written);
  collector.take({ kind, id, keys, value, at: object.at }, said);
}

const someOf = (names: readonly string[]): string => formatFirst(names.map(quoted), 20);

function noteShape(collector: ImportCollector, file: string, { records, passedOver }: Gathered): void {
  const { project, kind, plan } = collector;
  const places = new Set(records.map(({ group }) => group.join('.')));
  const groups = [...places].filter((name) => name !== '');
  if (places.size > 1)
    plan.notes.push(
      `${places.has('') ? 'Some' : 'The'} records of ${file} were grouped under ${someOf(groups)}. An export does not keep the groups.`,
    );
  for (const some of groupedBy(passedOver, ({ reason }) => reason)) {
    const [{ reason }] = some;
    const shift =
      reason === EMPTY_PLACE && kind.knownBy === 'position'
        ? ' The records after it move up, so their positions differ from those in the file.'
        : '';
    const note = `Passed over in ${file}, as ${reason}: ${someOf(some.map(({ name }) => name))}.${shift}`;
    // What stands under the id of a stored record may be that record, whatever it looks like.
    if (some.some(({ name, mayHoldRecords }) => mayHoldRecords || project.catalog.find(kind.name, name)))
      collector.passOver(note);
    else plan.notes.push(note);
  }
}

export function takeData(collector: ImportCollector, file: string, gathered: Gathered): void {
  const { records, faults } = gathered;
  const { found, kind } = collector;
  const start = found.length;
  for (const record of records) found.push(record);
  if (collector.novelty === 'surveyed') return;
  const [fault] = faults;
  if (fault) collector.refuseShiftedPositions(`${file}:${fault.cause.at.line}`, fault.cause.reason);
  for (const [at, record] of identified(records, collector.identity).entries())
    takeRecord(collector, kind.knownBy === 'position' ? { ...record, id: String(start + at) } : record);
  for (const { cause, key } of faults) collector.skip({ ...cause.at, id: key, reason: cause.reason });
  noteShape(collector, file, gathered);
}
