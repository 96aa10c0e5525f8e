/** The field that a number came from. */
export interface Source {
  kind: string;
  id: string;
  path: readonly (string | number)[];
}

export interface Row {
  label: string;
  amount: number;
  /** How the amount was reached, where that is more than reading a field. */
  working?: string;
  source?: Source;
}

/** A number with its explanation: the rows add up to the value. */
export interface Figure {
  value: number;
  rows: Row[];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function figureOf(rows: Row[]): Figure {
  return { value: sum(rows.map((row) => row.amount)), rows };
}

export function ruleSource(...path: string[]): Source {
  return { kind: 'project', id: 'project', path: ['rules', ...path] };
}

/** Shortens a number for an explanation. Figures themselves are never rounded this way. */
export function brief(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toFixed(4)));
}

export function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${brief(Math.abs(value))}`;
}

/** Code-unit order, which is the same in every locale. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Reads own keys only, because `constructor` is an ordinary name. */
export function named<T>(values: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return values !== undefined && Object.hasOwn(values, name) ? values[name] : undefined;
}
