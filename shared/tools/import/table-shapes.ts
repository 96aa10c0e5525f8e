/** Tells records, tables and groups apart by their shape alone, for data of no known kind. */
import { folded } from '../../base/wording';
import { wordsOfKey } from '../../core/project/infer-references';
import {
  childrenOf,
  isContainer,
  isScalar,
  SourceList,
  SourceObject,
  Unreadable,
  type Container,
  type SourceValue,
} from '../sources/source-value';

export const DEEPEST_GROUP = 16;
/** Such as `$schema`, `_comment` and `//`. */
export const REMARK_KEY = /^[$_/]/;

const HEADER_WORD =
  /^((format|schema|data|file)?version|schema|format|comments?|generated|authors?|licen[cs]e|meta|metadata)$/;

/** Whether a key holds what a file says about itself: `formatVersion`, but not `formation`. */
export const isHeaderKey = (key: string): boolean =>
  REMARK_KEY.test(key) ||
  /^(count|total|date)$/i.test(key) ||
  wordsOfKey(key).some((word) => HEADER_WORD.test(word));

export type Member = [key: string | undefined, value: SourceValue];

export const isSourceObject = (value: SourceValue): value is SourceObject => value instanceof SourceObject;

export const isEmptyContainer = (value: SourceValue): boolean =>
  isContainer(value) && value.gaps.size === 0 && childrenOf(value).length === 0;

export function membersIn(container: Container): Member[] {
  return container instanceof SourceList
    ? container.items.map((item) => [undefined, item])
    : [...container.repeats, ...container.fields];
}

/** The members that say something of a container's shape: not holes, remarks or code. */
export function tellingMembers(container: Container): Member[] {
  return membersIn(container).filter(
    ([key = '', value]) =>
      value !== null &&
      value !== undefined &&
      !(value instanceof Unreadable) &&
      !(isScalar(value) && REMARK_KEY.test(key)),
  );
}

/** The key under which an object holds its id. `id` is also found as `ID` or `Id`. */
export function idKeyIn({ fields }: SourceObject, idField: string): string | undefined {
  const key = fields.has(idField)
    ? idField
    : [...fields.keys()].find((each) => folded(each) === folded(idField));
  const value = key === undefined ? undefined : fields.get(key);
  return value === undefined || value === null || isContainer(value) ? undefined : key;
}

export function writtenId(object: SourceObject, idField: string): string | undefined {
  const key = idKeyIn(object, idField);
  const value = key === undefined ? undefined : object.fields.get(key);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

/** Whether most members are objects. */
export function holdsObjects(value: SourceValue): value is Container {
  const members = isContainer(value) ? tellingMembers(value) : [];
  return members.filter(([, member]) => isSourceObject(member)).length * 2 > members.length;
}

/** Whether an object stands in a value, in lists at any depth, that passes a test. */
export function hasObjectInLists(
  value: Container,
  test: (object: SourceObject) => boolean = () => true,
): boolean {
  // A set grows while it is walked, and holds a list that is shared, or holds itself, once.
  const containers = new Set([value]);
  for (const container of containers)
    for (const child of childrenOf(container)) {
      if (child instanceof SourceList) containers.add(child);
      else if (isSourceObject(child) && test(child)) return true;
    }
  return false;
}

/** Answers for one id field, and looks at each container once. */
export class TableShapes {
  readonly #holdsIds = new Map<Container, boolean>();

  constructor(readonly idField: string) {}

  hasId(value: SourceValue): boolean {
    return isSourceObject(value) && idKeyIn(value, this.idField) !== undefined;
  }

  /** Whether most of its members are records with ids. */
  isIdTable(container: Container): boolean {
    const members = tellingMembers(container);
    const count = members.filter(([, member]) => this.hasId(member)).length;
    return count > 0 && count * 2 >= members.length + (container instanceof SourceList ? 0 : 1);
  }

  /** A table of records with ids, or groups of nothing else. An object with plain values is a record, and no group. */
  holdsIds(value: SourceValue, depth = 0): boolean {
    if (!isContainer(value) || this.hasId(value) || depth > DEEPEST_GROUP) return false;
    const known = this.#holdsIds.get(value);
    if (known !== undefined) return known;
    this.#holdsIds.set(value, false);
    const members = tellingMembers(value).flatMap(([, member]) => (isEmptyContainer(member) ? [] : [member]));
    const holds =
      (value instanceof SourceList && this.isIdTable(value)) ||
      (members.length > 0 &&
        members.every((member) => this.hasId(member) || this.holdsIds(member, depth + 1)) &&
        // The items of a list have no keys to be grouped by, so an object among them is a record.
        (isSourceObject(value) || !members.some((member) => isSourceObject(member) && !this.hasId(member))));
    this.#holdsIds.set(value, holds);
    return holds;
  }

  /** Whether a member of an object is a table in itself, where it might have been a record. */
  isPlainlyTable(value: SourceValue): boolean {
    if (value instanceof SourceList) return holdsObjects(value) || this.holdsIds(value);
    if (!isSourceObject(value) || this.hasId(value)) return false;
    return tellingMembers(value).some(
      ([key, member]) => isSourceObject(member) && writtenId(member, this.idField) === key,
    );
  }

  /** Groups hold one sort of record. Tables whose records share under half of their fields are different things. */
  areAlike(tables: readonly SourceValue[]): boolean {
    const [first = new Set<string>(), ...others] = tables.map((table) => this.#fieldsIn(table, 0));
    return others.every((fields) => {
      const shared = [...fields].filter((key) => first.has(key)).length;
      return shared * 2 > Math.min(fields.size, first.size) || fields.size === 0 || first.size === 0;
    });
  }

  #fieldsIn(value: SourceValue, depth: number): Set<string> {
    if (!isContainer(value) || depth > 3) return new Set();
    if (isSourceObject(value) && this.hasId(value))
      return new Set([...value.fields.keys()].filter((key) => key !== idKeyIn(value, this.idField)));
    const some = childrenOf(value).slice(0, 20);
    return new Set(some.flatMap((child) => [...this.#fieldsIn(child, depth + 1)]));
  }
}

const sheetListIn = (root: SourceValue): SourceValue =>
  isSourceObject(root) ? (root.fields.get('sheets') ?? root.fields.get('tables')) : undefined;

/** The sheets of a database that keeps each as `{ name, lines }`, as CastleDB does. */
export function namedSheets(root: SourceValue): Map<string, SourceValue> | undefined {
  const list = sheetListIn(root);
  if (!(list instanceof SourceList) || list.items.length === 0) return undefined;
  const sheets = new Map<string, SourceValue>();
  for (const sheet of list.items) {
    const { fields } = isSourceObject(sheet) ? sheet : { fields: new Map<string, SourceValue>() };
    const name = fields.get('name');
    const rows = ['lines', 'rows', 'records', 'data'].map((key) => fields.get(key)).find(isContainer);
    if (typeof name !== 'string' || !rows || sheets.has(name)) return undefined;
    sheets.set(name, rows);
  }
  return sheets;
}

/**
 * Every table of a value that is plainly a database: its sheets describe their columns, or it holds nothing but
 * them. A monster with loot `tables` has named sheets too, and taking only their rows would lose the rest.
 */
export function databaseTables(root: SourceValue, idField: string): Map<string, SourceValue> | undefined {
  const [sheets, list] = [namedSheets(root), sheetListIn(root)];
  if (!sheets || !isContainer(list) || !isSourceObject(root) || idKeyIn(root, idField) !== undefined)
    return undefined;
  const described = childrenOf(list).filter(isSourceObject);
  // CastleDB keeps its enums in `customTypes`.
  const beside = [...root.fields].filter(
    ([key, value]) => value !== list && key !== 'customTypes' && !isHeaderKey(key),
  );
  const isDatabase =
    described.every(({ fields }) => fields.has('columns')) ||
    (beside.length === 0 && described.every(({ fields }) => fields.size === 2));
  const others = beside.filter(([, value]) => isContainer(value) && hasObjectInLists(value));
  return isDatabase ? new Map([...others, ...sheets]) : undefined;
}
