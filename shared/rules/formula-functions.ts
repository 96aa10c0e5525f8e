import { grown } from './boss';
import { sum } from './figure';
import {
  finite,
  flatten,
  isList,
  memberOf,
  scalarOf,
  type FormulaScope,
  type FormulaValue,
} from './formula-values';

export interface FormulaFunction {
  /** How it is written, for completion and messages. */
  usage: string;
  about: string;
  /** How many arguments it takes. Absent for a list or any number of values. */
  arity?: number;
  apply: (args: readonly FormulaValue[], scope: FormulaScope) => FormulaValue;
}

function ofList(name: string, about: string, reduce: (numbers: number[]) => number): FormulaFunction {
  return {
    usage: `${name}(list)`,
    about,
    apply: (args, scope) => finite(reduce(flatten(args, scope).map((item) => Number(scalarOf(item) ?? NaN)))),
  };
}

function ofNumbers(usage: string, about: string, compute: (...numbers: number[]) => number): FormulaFunction {
  return {
    usage,
    about,
    arity: usage.split(',').length,
    apply(args) {
      const values = args.map(scalarOf);
      return values.includes(null) ? null : finite(compute(...values.map(Number)));
    },
  };
}

function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [low = NaN, high = NaN] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return numbers.includes(NaN) ? NaN : low === high ? low : (low + high) / 2;
}

function pow(x: number, n: number): number {
  // oxlint-disable-next-line no-restricted-properties -- only where G1's way of multiplying does not apply
  return Number.isInteger(n) && n >= 0 && n <= 1000 ? grown(1, x, n + 1) : Math.pow(x, n);
}

/** The items by what they hold in a field, such as `stats.hp`. One that holds a list stands under each of its values. */
function indexBy(
  items: readonly FormulaValue[],
  name: string,
  scope: FormulaScope,
): Map<string | null, FormulaValue[]> {
  const index = new Map<string | null, FormulaValue[]>();
  const keys = name.split('.');
  for (const item of flatten(items, scope)) {
    const field = keys.reduce((value, key) => memberOf(value, key, scope), item);
    const held = flatten(field, scope).map((each) => String(scalarOf(each)));
    for (const value of held.length > 0 ? new Set(held) : [null])
      if (!index.get(value)?.push(item)) index.set(value, [item]);
  }
  return index;
}

function where(
  [list = null, key = null, wanted = null]: readonly FormulaValue[],
  scope: FormulaScope,
): FormulaValue {
  const [items, name, value] = [isList(list) ? list : [list], String(scalarOf(key)), scalarOf(wanted)];
  const index = scope.once(items, name, (inner) => indexBy(items, name, inner));
  return index.get(value === null ? null : String(value)) ?? [];
}

export const FORMULA_FUNCTIONS = {
  sum: ofList('sum', 'The total; 0 for an empty list.', sum),
  avg: ofList('avg', 'The mean.', (numbers) => sum(numbers) / numbers.length),
  median: ofList('median', 'The middle value.', median),
  min: ofList('min', 'The least.', (numbers) => numbers.reduce((a, b) => Math.min(a, b), Infinity)),
  max: ofList('max', 'The greatest.', (numbers) => numbers.reduce((a, b) => Math.max(a, b), -Infinity)),
  count: {
    usage: 'count(list)',
    about: 'How many values there are.',
    apply: (args, scope) => flatten(args, scope).length,
  },
  floor: ofNumbers('floor(x)', 'Rounds down.', Math.floor),
  ceil: ofNumbers('ceil(x)', 'Rounds up.', Math.ceil),
  round: ofNumbers('round(x)', 'Rounds to the nearest whole number, a half upwards.', Math.round),
  abs: ofNumbers('abs(x)', 'Drops the sign.', Math.abs),
  sqrt: ofNumbers('sqrt(x)', 'The square root.', Math.sqrt),
  clamp: ofNumbers('clamp(x, low, high)', 'Holds x between two bounds.', (x, low, high) =>
    Math.min(Math.max(x, low), high),
  ),
  pow: ofNumbers('pow(x, n)', 'x to the power of n.', pow),
  all: {
    usage: "all('kind')",
    about: 'Every record of a kind.',
    arity: 1,
    apply: ([kind = null], scope) => scope.all(String(scalarOf(kind))),
  },
  where: {
    usage: "where(list, 'field', value)",
    about: 'The items whose field holds that value.',
    arity: 3,
    apply: where,
  },
} satisfies Record<string, FormulaFunction>;

export type FunctionName = keyof typeof FORMULA_FUNCTIONS;
