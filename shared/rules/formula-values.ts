/** Null is "no value". */
export type FormulaScalar = number | string | boolean | null;

/** A record, a reference or a group of fields. A formula reaches data only through these. */
export interface FormulaObject {
  /** What operators see of it: the id of a record or a reference. */
  readonly scalar: FormulaScalar;
  field(key: string, scope: FormulaScope): FormulaValue;
}

export type FormulaValue = FormulaScalar | FormulaObject | readonly FormulaValue[];

/** What a formula is worked out against. */
export interface FormulaScope {
  name(name: string): FormulaValue;
  all(kind: string): readonly FormulaValue[];
  /** Hears of work before it is done, in values handled. It may throw, to stop a formula that asks too much. */
  spend(amount: number): void;
  /** Makes something of a list, such as an index. A scope may remember it under `name`, for other records. */
  once<Result>(list: readonly FormulaValue[], name: string, make: (scope: FormulaScope) => Result): Result;
}

export const isList = (value: FormulaValue): value is readonly FormulaValue[] => Array.isArray(value);

/** A list or a group has no value of its own. */
export function scalarOf(value: FormulaValue): FormulaScalar {
  if (typeof value !== 'object' || value === null) return value;
  return isList(value) ? null : value.scalar;
}

export function finite(value: FormulaScalar): FormulaScalar {
  return typeof value === 'number' && !Number.isFinite(value) ? null : value;
}

/** The items of nested lists as one list, without those that have no value. */
export function flatten(value: FormulaValue, scope: FormulaScope, into: FormulaValue[] = []): FormulaValue[] {
  if (isList(value)) {
    scope.spend(value.length);
    for (const item of value) flatten(item, scope, into);
  } else if (value !== null) into.push(value);
  return into;
}

/** `a.b` and `a[0]`. A name after a list gives that field of each item. */
export function memberOf(value: FormulaValue, key: FormulaScalar, scope: FormulaScope): FormulaValue {
  if (typeof value !== 'object' || value === null || key === null) return null;
  if (!isList(value)) return value.field(String(key), scope);
  if (typeof key === 'number') return value[key] ?? null;
  return flatten(
    flatten(value, scope).map((item) => memberOf(item, key, scope)),
    scope,
  );
}
