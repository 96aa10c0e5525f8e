import { isObject, valueAt } from '../../../schemas/base/json-value';
import { writtenIdOf, type WrittenId } from '../../core/project/identity';
import type { PlannedRecord } from './plan';

function orderOf({ value }: PlannedRecord): number {
  const order = valueAt(value, ['$editor', 'order']);
  return typeof order === 'number' ? order : Infinity;
}

const idOf = ({ kind, value, id }: PlannedRecord): WrittenId => writtenIdOf(kind, value) ?? id;

/** As a project sorts ids: numbers first. */
const comesBefore = (a: WrittenId, b: WrittenId): boolean =>
  typeof a === typeof b ? a < b : typeof a === 'number';

/** Whether the project would list these records as they are given. */
export function isInOrder(inFileOrder: readonly PlannedRecord[]): boolean {
  return inFileOrder.every((change, at) => {
    const last = inFileOrder[at - 1];
    return (
      !last ||
      (orderOf(last) === orderOf(change)
        ? comesBefore(idOf(last), idOf(change))
        : orderOf(last) < orderOf(change))
    );
  });
}

/**
 * Gives new records an `$editor.order` where sorting by id would lose the file's order. Records that
 * the project has already are never renumbered, so a new one takes a number between its neighbours'.
 */
export function keepOrder(inFileOrder: readonly PlannedRecord[], ordersInUse: readonly number[]): void {
  if (isInOrder(inFileOrder)) return;
  let highest = [...ordersInUse, ...inFileOrder.map(orderOf)]
    .filter(Number.isFinite)
    .reduce((a, b) => Math.max(a, b), 0);
  let above: number | undefined;
  const run: PlannedRecord[] = [];
  const place = (below: number): void => {
    const waiting = run.splice(0);
    // No number sorts after a record that has none, so those stay in the order of their ids.
    if (above === Infinity) return;
    const start = below === Infinity ? Math.floor(highest) : (above ?? below - waiting.length - 1);
    const step = below === Infinity || below <= start ? 1 : (below - start) / (waiting.length + 1);
    for (const [at, change] of waiting.entries()) {
      const order = Number((start + step * (at + 1)).toPrecision(12));
      const { $editor = {} } = change.value;
      if (isObject($editor)) change.value = { ...change.value, $editor: { ...$editor, order } };
      highest = Math.max(highest, order);
    }
  };
  for (const change of inFileOrder) {
    if (!change.entry && orderOf(change) === Infinity) {
      run.push(change);
    } else {
      place(orderOf(change));
      above = orderOf(change);
    }
  }
  place(Infinity);
}
