import type { Field } from '../../../schemas/fields/descriptor';
import { childField, resolve } from '../../../schemas/fields/walk';
import {
  isObject,
  getOwn,
  sameJson,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { writtenIdOf } from '../../core/project/identity';
import type { Kind } from '../../core/project/kind';
import { readCell, type Vocabularies } from '../table';
import { quoted } from '../../base/wording';
import type { Converting } from '../../core/project/dialect';

const shown = (value: Json): string => quoted(JSON.stringify(value));

export function conformScalar(field: Field, value: Json, vocabularies: Vocabularies): Json {
  const isText = typeof value === 'string';
  if (!isText && typeof value !== 'number') return value;
  if (field.type === 'reference' && field.integer) return value;
  if (field.type === 'reference' || field.type === 'partId') return String(value);
  const reads =
    field.type === 'choice' ||
    (isText && field.type === 'condition') ||
    // `1,250` and `1.250` in quotes could each be two numbers, so they stay texts for the checks to report.
    (isText && field.type === 'number' && !/^\s*-?[1-9]\d{0,2}[.,]\d{3}\s*$/.test(value)) ||
    (isText && field.type === 'term' && vocabularies.has(field.vocabulary));
  const reading = reads && !String(value).startsWith('json:') && readCell(field, String(value), vocabularies);
  if (!reading || reading.state !== 'value') return value;
  const isRespelt = field.type === 'choice' ? field.options.some((option) => option === reading.value) : true;
  return isRespelt ? reading.value : value;
}

/**
 * Gives a record's values the project's spelling, and its missing lists `[]`. What the project's
 * record holds already is left as it is, and so is all that is simply wrong.
 */
export function conform(
  kind: Kind,
  record: JsonObject,
  before: JsonObject | undefined,
  vocabularies: Vocabularies,
  say: Converting['say'],
): JsonObject {
  function visit(declared: Field, given: Json, path: Path): Json {
    if (sameJson(given, valueAt(before, path))) return given;
    // Until its first records are in, nothing else tells that a kind is numbered.
    if (
      declared.type === 'reference' &&
      declared.kind === kind.name &&
      kind.own &&
      typeof given === 'number' &&
      typeof writtenIdOf(kind, record) === 'number'
    )
      return given;
    let value = given;
    // The tag picks the fields by which the rest is read, so it goes first.
    if (declared.type === 'variants' && isObject(value) && getOwn(value, declared.tag) !== undefined) {
      const tag = childField(resolve(declared, value), declared.tag) as Field;
      value = { ...value, [declared.tag]: visit(tag, value[declared.tag] ?? null, [...path, declared.tag]) };
    }
    const field = resolve(declared, value);
    if (Array.isArray(value))
      return field.type === 'list' ? value.map((item, at) => visit(field.item, item, [...path, at])) : value;
    if (!isObject(value)) {
      const conformed = conformScalar(field, value, vocabularies);
      if (conformed !== value) say(path, `${shown(value)} becomes ${shown(conformed)}.`, 'reshapes');
      return conformed;
    }
    const entries = Object.entries(value).map(([key, child]): [string, Json] => {
      const inner = childField(field, key);
      return [key, inner ? visit(inner, child, [...path, key]) : child];
    });
    // A list's items replace the old ones whole, so they are new even in a record that is not.
    const isNew = valueAt(before, path) === undefined || path.some((step) => typeof step === 'number');
    for (const [key, child] of isNew && field.type === 'group' ? Object.entries(field.fields) : []) {
      if (child.type !== 'list' || child.optional || getOwn(value, key) !== undefined) continue;
      entries.push([key, []]);
      say([...path, key], `The missing list ${quoted(key)} becomes \`[]\`.`);
    }
    return Object.fromEntries(entries);
  }
  return visit(kind.field, record, []) as JsonObject;
}
