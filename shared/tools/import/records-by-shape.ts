import {
  isContainer,
  isScalar,
  SourceList,
  Unreadable,
  type Container,
  type SourceObject,
  type SourceValue,
} from '../sources/source-value';
import { emptyPlace, type FoundRecord, type Gathered } from './find-records';
import type { TableRequest } from './find-table';
import {
  DEEPEST_GROUP,
  hasObjectInLists,
  holdsObjects,
  isEmptyContainer,
  isHeaderKey,
  isSourceObject,
  membersIn,
  TableShapes,
  tellingMembers,
} from './table-shapes';

/** Whether an object only sorts one sort of row into lists, as loot by monster does. Some lists may have more fields. */
function isGroupedList(object: SourceObject): boolean {
  const lists = [...object.fields.values()];
  if (!lists.every((list) => list instanceof SourceList)) return false;
  const filled = lists.filter(({ items }) => items.length > 0);
  if (filled.length < 2 || !filled.every(({ items }) => items.every(isSourceObject))) return false;
  const keys = filled.map(
    ({ items }) => new Set(items.filter(isSourceObject).flatMap(({ fields }) => [...fields.keys()])),
  );
  const [fewest = []] = keys.toSorted((a, b) => a.size - b.size).map((each) => [...each]);
  return fewest.length > 1 && keys.every((each) => fewest.every((key) => each.has(key)));
}

/** Finds records of no known kind. Where nothing inside has an id, the outermost keys are the records. */
export function recordsByShape(
  root: SourceValue,
  { idField, isWholeFile, fileKey, isRecordFile }: TableRequest & { idField: string },
): Gathered {
  const gathered: Gathered = { records: [], faults: [], passedOver: [] };
  const { records, faults, passedOver } = gathered;
  const shapes = new TableShapes(idField);
  const seen = new Set<Container>();

  function takeTable(parent: Container, group: FoundRecord['group']): void {
    if (seen.has(parent)) return;
    seen.add(parent);
    const hasIds = shapes.holdsIds(parent);
    const isKeyed = isSourceObject(parent);
    const holdsRecords = shapes.isIdTable(parent);
    const isOfLists = isKeyed && group.length === 0 && isGroupedList(parent);
    const isGroup = (value: Container): boolean => {
      if (group.length >= DEEPEST_GROUP) return false;
      if (isOfLists) return true;
      // Beside records that are known by their keys, the items of a list would have none.
      if (value instanceof SourceList)
        return (
          shapes.holdsIds(value) || (hasIds && isEmptyContainer(value)) || (!isKeyed && holdsObjects(value))
        );
      // `{}` is an empty group among groups, and a record among records.
      return hasIds && isKeyed && (shapes.holdsIds(value) || (isEmptyContainer(value) && !holdsRecords));
    };
    for (const cause of parent.gaps) faults.push({ cause });
    for (const [at, [key, value]] of membersIn(parent).entries()) {
      const pass = (reason: string): void =>
        void passedOver.push({ name: key ?? '', reason, mayHoldRecords: false });
      if (value instanceof Unreadable) {
        if (value.isFunction && key !== undefined) pass('code');
        else faults.push({ cause: value, key });
      } else if (isContainer(value) && isGroup(value)) takeTable(value, [...group, key ?? at]);
      else if (isSourceObject(value)) records.push({ object: value, key, parent, group });
      else if (value === null || value === undefined) {
        if (key === undefined) passedOver.push(emptyPlace(at));
        else pass('empty (`null`)');
      } else if (isScalar(value) && isHeaderKey(key ?? '')) pass('a remark');
      else {
        const what = key === undefined ? 'This list has an item that' : 'This';
        faults.push({ cause: new Unreadable(`${what} is not a record.`, parent.at), key });
      }
    }
  }

  /** Takes the only table of `{ version: 3, entries: [...] }`, and names the rest. */
  function unwrap(wrapper: SourceObject, tables: Map<string, SourceValue>): void {
    if (tables.size > 1) gathered.siblings = tables;
    for (const cause of wrapper.gaps) faults.push({ cause });
    for (const [key = '', value] of membersIn(wrapper)) {
      if (value instanceof Unreadable && !value.isFunction) faults.push({ cause: value, key });
      else if (!tables.has(key) || !isContainer(value))
        passedOver.push({
          name: key,
          reason: 'standing beside the table',
          mayHoldRecords: isSourceObject(value)
            ? !isHeaderKey(key) || holdsObjects(value)
            : isContainer(value) && hasObjectInLists(value),
        });
      else if (tables.size === 1) takeTable(value, [key]);
    }
  }

  function takeObject(object: SourceObject): void {
    const members = tellingMembers(object).filter(([, value]) => !isEmptyContainer(value));
    const where = (test: (value: SourceValue) => boolean): Map<string, SourceValue> =>
      new Map(members.flatMap(([key = '', value]) => (test(value) ? [[key, value]] : [])));
    const plainTables = where((value) => shapes.isPlainlyTable(value));
    const takeWhole = (): void => void records.push({ object, fileKey, group: [] });
    if (shapes.hasId(object) || (isRecordFile && !shapes.isPlainlyTable(object))) return takeWhole();
    if (shapes.isIdTable(object)) return takeTable(object, []);
    if (shapes.holdsIds(object)) {
      const tables = where((value) => !shapes.hasId(value));
      const areLists = isWholeFile && [...tables.values()].every((value) => value instanceof SourceList);
      const areGroups = tables.size < members.length || (!areLists && shapes.areAlike([...tables.values()]));
      return areGroups ? takeTable(object, []) : unwrap(object, tables);
    }
    if (!isWholeFile && isGroupedList(object)) return takeTable(object, []);
    const isKeyed = (value: SourceValue): boolean => isSourceObject(value) && holdsObjects(value);
    // Any other value beside a list without ids belongs to a record that has a list.
    const hasOnlyHeader = members.every(
      ([key = '', value]) => holdsObjects(value) || plainTables.has(key) || isHeaderKey(key),
    );
    const isWrapper = hasOnlyHeader || [...plainTables.values()].some((value) => shapes.holdsIds(value));
    if (plainTables.size > 0 && isWrapper)
      return unwrap(
        object,
        where((value) => shapes.isPlainlyTable(value) || isKeyed(value)),
      );
    if (holdsObjects(object) || members.length === 0) return takeTable(object, []);
    const keyed = where(isKeyed);
    if (keyed.size === 1 && hasOnlyHeader) return unwrap(object, keyed);
    takeWhole();
  }

  if (root instanceof Unreadable) faults.push({ cause: root });
  else if (isSourceObject(root)) takeObject(root);
  else if (root instanceof SourceList) {
    const isOfValues = root.items.length > 0 && root.items.every(isScalar);
    if (!isOfValues) takeTable(root, []);
  }
  return gathered;
}
