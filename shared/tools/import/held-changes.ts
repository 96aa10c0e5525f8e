import { getOwn, sameJson, type JsonObject } from '../../../schemas/base/json-value';
import { withFields, type Identified, type UnsavedRecord } from '../../core/project/dialect';
import { keyOfRecord, type ExtractedRecord, type KindReading } from './forwards';

/** A change to a record of another kind, as it applies to the copy that raw records hold, if they hold one. */
export interface HeldChange extends UnsavedRecord {
  copy?: ExtractedRecord;
  /** The id that the editor has for it, which `now.id` replaces where ids are made up. */
  editorId?: string;
}

/** A restatement takes the changes to those fields that the game restates, and keeps what else it says. */
function restated(copy: JsonObject, was: JsonObject, now: JsonObject, fields: Iterable<string>): JsonObject {
  const changed = [...fields].filter((field) => !sameJson(getOwn(was, field), getOwn(now, field)));
  return withFields(copy, Object.fromEntries(changed.map((field) => [field, getOwn(now, field)])));
}

export function heldChanges(reading: KindReading, change: UnsavedRecord): HeldChange[] {
  const { kind, was, now } = change;
  const copies = was ? [...reading.held.get(keyOfRecord(kind, was.id))] : [];
  const fields = reading.restatedFields.get(kind);
  const { madeUpId } = reading.kind.dialect ?? {};
  const as = (value: (edited: JsonObject) => JsonObject): Identified | undefined =>
    now && { id: now.id, value: value(now.value) };
  if (!was || copies.length === 0) {
    // The other kind's own table has the whole of a record that is restated only to say how these are connected.
    const isPartial = madeUpId && fields.size > 0;
    return [
      { ...change, editorId: now?.id, now: isPartial ? as((value) => restated({}, {}, value, fields)) : now },
    ];
  }
  if (copies.some(({ isRestated }) => isRestated))
    return copies.map((copy) => ({
      kind,
      copy,
      was: copy,
      editorId: now?.id,
      now:
        !madeUpId && sameJson(copy.value, was.value)
          ? now
          : as((value) => restated(copy.value, was.value, value, fields)),
    }));
  const copy = copies.find(({ value }) => sameJson(value, was.value)) ?? copies[0];
  const id = now?.id === was.id ? madeUpId?.(now.value) : undefined;
  const renamed = now && id !== undefined ? { id, value: { ...now.value, id } } : now;
  return [{ kind, copy, was: copy, editorId: now?.id, now: renamed }];
}
