import { getOwn, isObject, type Json } from '../../../schemas/base/json-value';

/** A value with its keys in a model's order, also in the groups inside it. A new key stays after the one that it follows. */
export function inOrderOf<Value extends Json>(model: Json | undefined, value: Value): Value {
  if (model === value || !isObject(model) || !isObject(value)) return value;
  const keys = Object.keys(model).filter((key) => Object.hasOwn(value, key));
  const given = Object.keys(value);
  for (const [at, key] of given.entries())
    if (!Object.hasOwn(model, key))
      keys.splice(at === 0 ? 0 : keys.indexOf(given[at - 1] as string) + 1, 0, key);
  return Object.fromEntries(
    keys.map((key) => [key, inOrderOf(getOwn(model, key), value[key] as Json)]),
  ) as Value;
}
