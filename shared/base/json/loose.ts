import { isObject, valueAt, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';

// An editor has to draw a record while it is half typed, so these read what is there and skip the rest.

export function textAt(value: Json | undefined, ...path: Path): string | undefined {
  const found = valueAt(value, path);
  return typeof found === 'string' ? found : undefined;
}

export function numberAt(value: Json | undefined, ...path: Path): number | undefined {
  const found = valueAt(value, path);
  return typeof found === 'number' && Number.isFinite(found) ? found : undefined;
}

export function listAt(value: Json | undefined, ...path: Path): Json[] {
  const found = valueAt(value, path);
  return Array.isArray(found) ? found : [];
}

export function objectAt(value: Json | undefined, ...path: Path): JsonObject {
  const found = valueAt(value, path);
  return isObject(found) ? found : {};
}

export function textsAt(value: Json | undefined, ...path: Path): string[] {
  return listAt(value, ...path).filter((item) => typeof item === 'string');
}
