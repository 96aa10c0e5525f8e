import { isObject, type Json } from '../base/json-value';
import type { FieldOf } from './descriptor';

/** The keys that a group's value holds although its `type` has no use for them. */
export function unusedKeys({ unusedBy }: FieldOf<'group'>, value: Json | undefined): string[] {
  if (!unusedBy || !isObject(value)) return [];
  return Object.keys(unusedBy).filter(
    (key) => value[key] !== undefined && unusedBy[key]?.some((type) => type === value.type),
  );
}

export function withoutUnused<Value extends Json>(group: FieldOf<'group'>, value: Value): Value {
  const unused = unusedKeys(group, value);
  if (!isObject(value) || unused.length === 0) return value;
  return Object.fromEntries(Object.entries(value).filter(([key]) => !unused.includes(key))) as Value;
}
