import { isObject, type Json } from '../../../schemas/base/json-value';
import type { Entry } from './entry';

const NONE: readonly never[] = [];

/** The entry of a file that answers to no id and refers to nothing: a translation, or a record of an undeclared kind. */
export function bareEntry(
  { handle, draft, kind, id }: Pick<Entry, 'handle' | 'draft' | 'kind' | 'id'>,
  value: Json | undefined,
  findings: Entry['findings'] = NONE,
): Entry {
  return {
    handle,
    draft,
    kind,
    value: isObject(value) ? value : undefined,
    id,
    writtenId: id,
    hasId: false,
    names: NONE,
    title: id,
    order: Infinity,
    findings: findings.length > 0 ? findings : NONE,
    references: NONE,
    terms: NONE,
  };
}
