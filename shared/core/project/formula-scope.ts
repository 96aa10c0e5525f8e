/** X2: a project's records, as a formula sees them. */
import { getOwn, isObject, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';
import type { Field } from '../../../schemas/fields/descriptor';
import { referredId } from '../../../schemas/fields/references';
import { childField, resolve } from '../../../schemas/fields/walk';
import { getOrCreate } from '../../base/maps';
import { memoizeWeak } from '../../base/memoize-weak';
import { derive } from '../../base/tracking';
import {
  finite,
  type FormulaObject,
  type FormulaScope,
  type FormulaValue,
  type FormulaScalar,
} from '../../rules/formula-values';
import type { Catalog } from './catalog';
import type { Entry } from './entry';
import type { FieldRead } from './figure-group';
import type { Kind } from './kind';

/** In values handled: for one record at least, for all records of a kind together, and for a part that they share. */
const WORK = { record: 2000, kind: 20_000_000, shared: 5_000_000 };
/** A shorter list is quicker to search again than to remember. */
const LONG_LIST = 50;

export class TooMuchWork extends Error {
  constructor() {
    super('It takes too much work. Give a long list to a function by itself, as in `max(x, max(all(…).y))`.');
  }
}

class Group implements FormulaObject {
  readonly scalar: FormulaScalar = null;

  constructor(
    readonly entry: Entry,
    private readonly path: Path,
    private readonly descriptor: Field | undefined,
    private readonly value: JsonObject | undefined,
  ) {}

  field(key: string, scope: RecordScope): FormulaValue {
    const descriptor = this.descriptor && childField(this.descriptor, key);
    return scope.present(this.entry, [...this.path, key], descriptor, getOwn(this.value, key));
  }
}

class WholeRecord extends Group {
  override readonly scalar: FormulaScalar;
  /** The last plain field that was read. An entry never changes, and a total reads each of a kind's at every edit. */
  #last: { key: string; value: FormulaValue } | undefined;

  constructor(entry: Entry) {
    super(entry, [], entry.kind.field, entry.value);
    this.scalar = entry.writtenId;
  }

  override field(key: string, scope: RecordScope): FormulaValue {
    if (this.#last?.key === key && !scope.reads) return this.#last.value;
    const { entry } = this;
    if (entry.kind.formulas?.has(key)) return scope.formula(entry, key);
    const value = super.field(key, scope) ?? (key === 'id' ? entry.writtenId : null);
    // A list is read again, since that counts as work.
    if (!Array.isArray(value)) this.#last = { key, value };
    return value;
  }
}

const recordOf = memoizeWeak((entry: Entry) => new WholeRecord(entry));
const lastListOf = new WeakMap<Kind, readonly WholeRecord[]>();

/** A kind's records. It reuses the last list's, since an edit leaves nearly all where they were. */
const listOf = memoizeWeak((entries: readonly Entry[]): readonly WholeRecord[] => {
  const kind = entries[0]?.kind;
  const last = kind && lastListOf.get(kind);
  const list = entries.map((entry, at) => (last?.[at]?.entry === entry ? last[at] : recordOf(entry)));
  if (kind) lastListOf.set(kind, list);
  return list;
});

const madeOf = memoizeWeak((_list: readonly FormulaValue[]) => new Map<string, () => unknown>());

class Reference implements FormulaObject {
  constructor(
    readonly scalar: string | number,
    private readonly kinds: readonly string[],
  ) {}

  field(key: string, scope: RecordScope): FormulaValue {
    for (const kind of this.kinds) {
      const entry = scope.catalog.find(kind, String(this.scalar));
      if (entry) return recordOf(entry).field(key, scope);
    }
    return null;
  }
}

/** Without a record, it is for a part of a formula that is the same for all of them. */
export class RecordScope implements FormulaScope {
  /** When this is set, it gathers what is read. */
  reads: FieldRead[] | undefined;
  /** When this is set, it holds the only names that there are, in place of the record's fields. */
  given: ReadonlyMap<string, number | Entry | undefined> | undefined;
  #spent = 0;

  constructor(
    readonly catalog: Catalog,
    private readonly valueOf: (entry: Entry, key: string) => FormulaScalar,
    private readonly entry?: Entry,
  ) {}

  forAllRecords(): RecordScope {
    return new RecordScope(this.catalog, this.valueOf);
  }

  name(name: string): FormulaValue {
    const { entry, catalog } = this;
    const given = this.given?.get(name);
    if (this.given) return typeof given === 'object' ? recordOf(given) : (given ?? null);
    if (!entry) return null;
    if (name !== 'previous' || Object.hasOwn(entry.kind.field.fields, name))
      return recordOf(entry).field(name, this);
    const before = catalog.get(
      catalog.handlesOf(entry.kind.name)[(catalog.positionOf(entry) ?? 0) - 1] ?? '',
    );
    return before ? recordOf(before) : null;
  }

  all(kind: string): readonly FormulaValue[] {
    return listOf(this.catalog.all(kind));
  }

  spend(amount: number): void {
    this.#spent += amount;
    if (this.#spent <= WORK.record) return;
    const { entry, catalog } = this;
    if (
      this.#spent >
      (entry ? Math.min(WORK.shared, WORK.kind / catalog.handlesOf(entry.kind.name).length) : WORK.shared)
    )
      throw new TooMuchWork();
  }

  once<Result>(list: readonly FormulaValue[], name: string, make: (scope: FormulaScope) => Result): Result {
    if (this.entry || list.length < LONG_LIST) return make(this);
    return getOrCreate(madeOf(list), name, () => derive(() => make(this.forAllRecords())))() as Result;
  }

  formula(entry: Entry, key: string): FormulaScalar {
    const value = this.valueOf(entry, key);
    this.reads?.push({
      label: entry.kind.formulas?.get(key)?.label,
      value,
      source: { kind: entry.kind.name, id: entry.id, path: [] },
    });
    return value;
  }

  present(
    entry: Entry,
    path: Path,
    declared: Field | undefined,
    value: Json | undefined = null,
  ): FormulaValue {
    const field = declared && resolve(declared, value);
    if (isObject(value)) return new Group(entry, path, field, value);
    if (Array.isArray(value)) {
      this.spend(value.length);
      return value.map((item, at) =>
        this.present(entry, [...path, at], field && childField(field, at), item),
      );
    }
    this.reads?.push({ value: finite(value), source: { kind: entry.kind.name, id: entry.id, path } });
    const isReference =
      field?.type === 'reference' && value !== null && referredId(field, value) !== undefined;
    return isReference ? new Reference(value as string | number, field.kinds ?? [field.kind]) : finite(value);
  }
}
