import { isObject } from '../../../schemas/base/json-value';
import { parseJson } from '../../base/json/parse';
import { stemOf, type Draft, type Handle } from '../store/draft';
import type { Entry } from './entry';
import type { Kind } from './kind';

/**
 * Holds a record whose kind is no longer declared, since a record that left the catalog would count as
 * deleted. It has no problems and answers to no id, just as if its folder had never been read.
 */
export function undeclaredEntry(handle: Handle, draft: Draft, kind: Kind): Entry {
  const { value } = parseJson(draft.text);
  const id = stemOf(draft.path);
  return {
    handle,
    draft,
    kind,
    value: isObject(value) ? value : undefined,
    id,
    writtenId: id,
    hasId: false,
    names: [],
    title: id,
    order: Infinity,
    findings: [],
    references: [],
    terms: [],
  };
}
