import { memo, useState, type FunctionComponent, type NamedExoticComponent } from 'react';

const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Looks inside arrays and plain objects. Anything else, such as a function, a map or an element, must be the same one. */
export function sameData(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => sameData(item, b[at]));
  if (!isPlain(a) || !isPlain(b) || '$$typeof' in a) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && sameData(a[key], b[key]));
}

/**
 * Draws a component again only when the content of its props changes. The engine makes new objects on every
 * keystroke, most of them equal to the last, and comparing them costs far less than styling them.
 */
export function steady<Props extends object>(
  Component: FunctionComponent<Props>,
): NamedExoticComponent<Props> {
  return memo(Component, sameData);
}

/** Gives the same object for as long as its content is the same, for the inputs of a memo. */
export function useSteady<Value>(value: Value): Value {
  const [kept, keep] = useState({ value });
  if (sameData(kept.value, value)) return kept.value;
  keep({ value });
  return value;
}
