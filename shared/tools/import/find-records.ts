import { getOwn } from '../../../schemas/base/json-value';
import { folded } from '../../base/wording';
import type { TableRequest } from './find-table';
import { fieldNamed, isKindName, type Judge } from './likeness';
import {
  isContainer,
  isScalar,
  SourceList,
  SourceObject,
  Unreadable,
  type Container,
  type SourceValue,
} from '../sources/source-value';
import {
  DEEPEST_GROUP,
  hasObjectInLists,
  isHeaderKey,
  membersIn,
  REMARK_KEY,
  type Member,
} from './table-shapes';

export interface FoundRecord {
  object: SourceObject;
  /** What it stands under, in an object keyed by id. */
  key?: string;
  /** The name of a file that holds nothing but this record. */
  fileKey?: string;
  /** The list or object that it stands in, unless it is the whole value. */
  parent?: Container;
  /** The keys of the groups around it, from the outside in. A group in a list has its position. */
  group: (string | number)[];
}

export interface PassedOver {
  name: string;
  /** Follows "as": "holding something else". */
  reason: string;
  mayHoldRecords: boolean;
}

export interface Gathered {
  records: FoundRecord[];
  /** Members of a collection that are not records, or cannot be read. */
  faults: { cause: Unreadable; key?: string }[];
  passedOver: PassedOver[];
  /** Set in place of records where the value holds several tables, of which one has to be chosen. */
  siblings?: Map<string, SourceValue>;
  /** One record of another shape, to explain a refusal with. */
  misfit?: string[];
}

export const EMPTY_PLACE = 'an empty place (`null`) in the list';

export const emptyPlace = (at: number): PassedOver => ({
  name: `[${at}]`,
  reason: EMPTY_PLACE,
  mayHoldRecords: false,
});

/** The field of the kind that a key of the file goes into. */
export const mappedKey = (mapping: TableRequest['mapping'], key: string): string =>
  mapping?.get(key)?.split(/[.[]/)[0] ?? key;

/** Finds a kind's records in one record, a list, an object keyed by id, or groups of those. */
export function findRecords(
  root: SourceValue,
  judge: Judge,
  { mapping, anyShape, idField, fileKey }: TableRequest & { idField: string },
): Gathered {
  const { kind } = judge;
  const gathered: Gathered = { records: [], faults: [], passedOver: [] };
  const seen = new Map<Container, boolean>();
  const mapped = (key: string): string => mappedKey(mapping, key);

  const keysOf = ({ fields }: SourceObject): string[] => {
    const nested = [...(mapping?.keys() ?? [])].filter((name) => fields.has(name.split('.')[0] ?? ''));
    return [...fields.keys(), ...nested].map(mapped).filter((key) => key !== '');
  };
  const idIn = ({ fields }: SourceObject): SourceValue =>
    [...fields].find(
      ([key, value]) => [folded(idField), 'id'].includes(folded(mapped(key))) && !isContainer(value),
    )?.[1];
  /** Without an id, a record shows itself by a plain value under the name of a field. */
  const isRecord = (value: SourceValue): value is SourceObject =>
    value instanceof SourceObject &&
    (idIn(value) !== undefined ||
      [...value.fields].some(
        ([key, child]) => isScalar(child) && (anyShape || fieldNamed(kind, mapped(key)) !== undefined),
      ));
  const fits = ({ object, key }: Pick<FoundRecord, 'object' | 'key'>): boolean => {
    const [id, keys] = [idIn(object), keysOf(object)];
    const name = isScalar(id) && id !== undefined ? String(id) : key;
    if (anyShape || judge.fits(() => keys, name)) return true;
    gathered.misfit ??= keys;
    // The fields that it lacks may be in the part that could not be read.
    return object.gaps.size > 0 && !judge.rival(() => keys);
  };
  /** `{ name: 'Chapter 2', version: 3, entries: [...] }` is a wrapper, though it has a name. */
  const isWrapper = (object: SourceObject): boolean =>
    idIn(object) === undefined &&
    [...object.fields].some(([key, child]) => {
      const [first] = child instanceof SourceList ? child.items : [];
      return (
        !getOwn(kind.field.fields, key) &&
        first instanceof SourceObject &&
        idIn(first) !== undefined &&
        fits({ object: first })
      );
    });

  /** Objects that no other kind explains may be records of this one, in a shape that was not recognised. */
  const mayHold = (container: Container): boolean =>
    hasObjectInLists(container, (object) => !judge.rival(() => keysOf(object)));

  /** What an export's bundle holds beside the kind's own list. */
  const bundled = new Set(
    [...judge.project.settings.registry.values()]
      .flatMap(({ name, plural, workedOut = [] }) => [name, plural, ...workedOut.map((file) => file.name)])
      .concat('rules')
      .map(folded),
  );

  /** A member that is named after the kind is taken alone, and its siblings that may hold records are named. */
  function membersOf(container: Container): Member[] {
    const all = membersIn(container);
    if (container instanceof SourceList) return all;
    const named = all.filter(
      ([key = '', value]) => isKindName(kind, key) && isContainer(value) && !isRecord(value),
    );
    if (named.length === 0) return all;
    for (const [name = '', value] of all) {
      if (bundled.has(folded(name)) || isHeaderKey(name) || isScalar(value)) continue;
      const mayHoldRecords = value instanceof Unreadable ? !value.isFunction : mayHold(value);
      if (mayHoldRecords)
        gathered.passedOver.push({ name, reason: 'standing beside the table', mayHoldRecords });
    }
    return named;
  }

  /** Gives whether the container holds any record of the kind. */
  function search(container: Container, group: FoundRecord['group']): boolean {
    if (seen.has(container) || group.length > DEEPEST_GROUP) return seen.get(container) ?? false;
    seen.set(container, false);
    const members = membersOf(container);
    const direct = members.flatMap(([key, object]) =>
      isRecord(object) && !isWrapper(object) ? [{ object, key }] : [],
    );
    const fitting = direct.filter(fits);
    const hasIds = fitting.some(({ object }) => idIn(object) !== undefined);
    // Keys pass for ids only where most of them lead to a record, which a package.json's do not.
    const telling = members.filter(
      ([key = '', value]) => !(value instanceof Unreadable) && !(isScalar(value) && REMARK_KEY.test(key)),
    );
    const isKeyed = container instanceof SourceObject && fitting.length * 2 > telling.length;
    const holdsRecords =
      fitting.length * 2 >= direct.length && (hasIds || isKeyed || (anyShape === true && direct.length > 0));
    const records = new Set(direct.map(({ object }): SourceValue => object));
    const faults: Gathered['faults'] = [...container.gaps].map((cause) => ({ cause }));
    const others: PassedOver[] = [];
    let holdsAny = holdsRecords;
    for (const [at, [key, value]] of members.entries()) {
      const isItem = holdsRecords && key === undefined;
      if (value instanceof Unreadable) {
        if (!value.isFunction || isItem) faults.push({ cause: value, key });
      } else if (
        holdsRecords &&
        value instanceof SourceObject &&
        (isItem || records.has(value) || value.gaps.size > 0)
      ) {
        gathered.records.push({ object: value, key, parent: container, group });
      } else if (isContainer(value) && !records.has(value) && search(value, [...group, key ?? at])) {
        holdsAny = true;
      } else if (isItem && value === null) {
        others.push(emptyPlace(at));
      } else if (isItem) {
        faults.push({ cause: new Unreadable('This list has an item that is not a record.', container.at) });
      } else if (isContainer(value) && (value instanceof SourceObject || value.items.length > 0)) {
        others.push({
          name: key ?? `group ${at + 1}`,
          reason: 'holding something else',
          mayHoldRecords: mayHold(value),
        });
      }
    }
    // A group of which nothing can be read may still be the one that was wanted.
    if (holdsAny || direct.length === 0) for (const fault of faults) gathered.faults.push(fault);
    if (holdsAny) for (const other of others) gathered.passedOver.push(other);
    seen.set(container, holdsAny);
    return holdsAny;
  }

  if (root instanceof Unreadable) gathered.faults.push({ cause: root });
  else if (root instanceof SourceObject && idIn(root) !== undefined) {
    if (fits({ object: root })) gathered.records.push({ object: root, group: [] });
    else if ([...root.fields.keys()].some((key) => isKindName(kind, key))) search(root, []);
  } else if (
    fileKey !== undefined &&
    isRecord(root) &&
    !isWrapper(root) &&
    fits({ object: root, key: fileKey })
  ) {
    gathered.records.push({ object: root, fileKey, group: [] });
  } else if (isContainer(root) && !search(root, []) && anyShape && isRecord(root)) {
    gathered.records.push({ object: root, group: [] });
  }
  return gathered;
}
