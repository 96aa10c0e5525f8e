import type { Field } from '../../../schemas/fields/descriptor';
import { isObject, getOwn, sameJson, type Json, type JsonObject } from '../../../schemas/base/json-value';
import { withWordedHeaders } from './cell-words';
import { columnsOf, type Column, type ListMode } from './columns';

/** Columns follow from keys, lengths, types and whether a text is empty, and from nothing else in a record. */
function sameOutline(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => sameOutline(item, b[at]));
  if (!isObject(a)) return a !== null && typeof a === typeof b && a !== '' && b !== '';
  const keys = Object.keys(a);
  return (
    isObject(b) && sameJson(keys, Object.keys(b)) && keys.every((key) => sameOutline(a[key], getOwn(b, key)))
  );
}

/** `columnsOf` for records that are being edited. It gives the same array for as long as the columns are the same. */
export function columnTracker(root: Field, lists: ListMode): (records: JsonObject[]) => readonly Column[] {
  let last: { records: JsonObject[]; columns: readonly Column[] } | undefined;
  return (records) => {
    const found =
      last && sameOutline(last.records, records)
        ? last.columns
        : withWordedHeaders(columnsOf(root, records, lists));
    const isSame = last?.columns === found || JSON.stringify(last?.columns) === JSON.stringify(found);
    last = { records, columns: last && isSame ? last.columns : found };
    return last.columns;
  };
}
