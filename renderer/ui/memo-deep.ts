import { memo, useState, type FunctionComponent, type NamedExoticComponent } from 'react';
import isEqual from 'react-fast-compare';

/**
 * Draws a component again only when the content of its props changes. The engine makes new objects on every
 * keystroke, most of them equal to the last, and comparing them costs far less than styling them.
 */
export function memoDeep<Props extends object>(
  Component: FunctionComponent<Props>,
): NamedExoticComponent<Props> {
  return memo(Component, isEqual);
}

/** Gives the same object for as long as its content is the same, for the inputs of a memo. */
export function useDeepStable<Value>(value: Value): Value {
  const [kept, keep] = useState({ value });
  if (isEqual(kept.value, value)) return kept.value;
  keep({ value });
  return value;
}
