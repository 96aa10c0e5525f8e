import type { Json } from '../../../schemas/base/json-value';
import { limits } from '../../../schemas/base/limits';
import { quoted } from '../../base/wording';

/** Where something stands in an imported file. In a spreadsheet, `line` is the row. */
export interface Origin {
  file: string;
  line: number;
}

/** `absent` is a member that does not exist, which `??` may replace. The last three are functions. */
type Nature = 'unknown' | 'absent' | 'function' | 'identity' | 'gives-identity';

/** Stands in for a part of a file that has no value without running it, so that the rest can be used. */
export class Unreadable {
  constructor(
    readonly reason: string,
    readonly at: Origin,
    readonly nature: Nature = 'unknown',
  ) {}

  get isFunction(): boolean {
    return this.nature !== 'unknown' && this.nature !== 'absent';
  }
}

export class SourceObject {
  readonly fields = new Map<string, SourceValue>();
  /** Earlier values of keys that are written more than once. */
  readonly repeats: [string, SourceValue][] = [];
  /** The keys that are numbers, in a format that tells `1` from `"1"`. */
  numberKeys?: Set<string>;
  /** Why there may be more to it than `fields`. */
  readonly gaps = new Set<Unreadable>();

  constructor(readonly at: Origin) {}
}

export class SourceList {
  readonly gaps = new Set<Unreadable>();

  constructor(
    readonly at: Origin,
    readonly items: SourceValue[] = [],
  ) {}
}

export type Scalar = string | number | boolean | null | undefined;
export type Container = SourceObject | SourceList;
export type SourceValue = Scalar | Container | Unreadable;

export const isScalar = (value: SourceValue): value is Scalar => typeof value !== 'object' || value === null;

export const isContainer = (value: SourceValue): value is Container =>
  value instanceof SourceObject || value instanceof SourceList;

export const firstGap = ({ gaps }: Container): Unreadable | undefined => gaps.values().next().value;

export function childrenOf(container: Container): SourceValue[] {
  return container instanceof SourceList ? container.items : [...container.fields.values()];
}

export const isHeldExactly = (literal: string, value: number): boolean =>
  Number.isSafeInteger(value) || (Number.isFinite(value) && !/^-?[\d_]+$/.test(literal));

/** A number as it is written, unless a double would change it. */
export function exactNumber(literal: string, value: number, at: Origin): number | Unreadable {
  if (isHeldExactly(literal, value)) return value;
  if (!Number.isFinite(value))
    return new Unreadable('A number here is infinite or NaN, which JSON cannot hold.', at);
  return new Unreadable(`The number ${quoted(literal)} is too long to be held exactly.`, at);
}

interface Extent {
  /** About the characters that it takes in a record's file. */
  size: number;
  lines: number;
  depth: number;
}

/** Turns source values into JSON. Constants that share constants can stand for gigabytes, so it measures first. */
export class JsonMaker {
  readonly #extents = new Map<Container, Extent | Unreadable>();
  /** The size of all that has been made. */
  size = 0;

  make(value: Container): Json | Unreadable {
    const extent = this.#measure(value, value.at, 1);
    if (extent instanceof Unreadable) return extent;
    this.size += extent.size;
    return plain(value);
  }

  #measure(value: SourceValue, at: Origin, level: number): Extent | Unreadable {
    if (value instanceof Unreadable) return value;
    if (value === undefined) return new Unreadable('A list has an empty place, which JSON cannot hold.', at);
    if (typeof value === 'number' && !Number.isFinite(value))
      return new Unreadable(`A value comes to ${value}, which JSON cannot hold.`, at);
    if (isScalar(value)) return { size: String(value).length + 2, lines: 1, depth: 0 };
    const known = this.#extents.get(value);
    if (known instanceof Unreadable) return known;
    if (level + (known?.depth ?? 1) - 1 > limits.nesting)
      return new Unreadable(`This holds itself, or is nested more than ${limits.nesting} levels deep.`, at);
    const extent = known ?? firstGap(value) ?? this.#sum(value, level);
    this.#extents.set(value, extent);
    return extent;
  }

  #sum(container: Container, level: number): Extent | Unreadable {
    const total = { size: 2, lines: 2, depth: 1 };
    const isObject = container instanceof SourceObject;
    for (const [key, child] of isObject ? container.fields : container.items.entries()) {
      if (isObject && child === undefined) continue;
      const extent = this.#measure(child, container.at, level + 1);
      if (extent instanceof Unreadable) return extent;
      total.size += extent.size + 2 * extent.lines + (typeof key === 'string' ? key.length + 6 : 2);
      total.lines += extent.lines;
      total.depth = Math.max(total.depth, extent.depth + 1);
      if (total.size > limits.fileBytes)
        return new Unreadable('This comes to more than 5 MB, the most that a record can hold.', container.at);
    }
    const clash = isObject && container.repeats.find(([key, value]) => value !== container.fields.get(key));
    return clash
      ? new Unreadable(`The key ${quoted(clash[0])} is written twice. Keep one of the two.`, container.at)
      : total;
  }
}

function plain(value: SourceValue): Json {
  if (value instanceof SourceList) return value.items.map(plain);
  if (!(value instanceof SourceObject)) return Object.is(value, -0) ? 0 : (value as Json);
  const present = [...value.fields].filter(([, child]) => child !== undefined);
  return Object.fromEntries(present.map(([key, child]) => [key, plain(child)]));
}
