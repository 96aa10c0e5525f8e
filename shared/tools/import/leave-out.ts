import { limits } from '../../../schemas/base/limits';
import { isContainer, SourceList, SourceObject, Unreadable, type SourceValue } from '../sources/source-value';

/** Constants that share constants can stand for more values than could ever be visited. */
const MOST_VISITS = 200_000;

/**
 * A copy of a record without the unreadable fields that `leavesOut` agrees to, or else the first that has to stay.
 * It is asked from the inside out, with names such as `condition.onStart`. A list adds no step to a name.
 */
export function withoutUnreadable(
  record: SourceObject,
  leavesOut: (name: string, cause: Unreadable) => boolean,
): SourceObject | Unreadable {
  let visits = 0;
  function pruned(value: SourceValue, keys: string[], level: number): SourceValue {
    if (typeof value === 'number' && !Number.isFinite(value))
      return new Unreadable(`A value comes to ${value}, which JSON cannot hold.`, record.at);
    if (!isContainer(value) || level > limits.nesting || visits++ > MOST_VISITS) return value;
    const [gap] = value.gaps;
    if (gap) return gap;
    if (value instanceof SourceList) {
      const items = value.items.map((item) => pruned(item, keys, level + 1));
      return items.find((item) => item instanceof Unreadable) ?? new SourceList(value.at, items);
    }
    if (value.repeats.some(([key, earlier]) => earlier !== value.fields.get(key))) return value;
    const copy = new SourceObject(value.at);
    let fault: Unreadable | undefined;
    for (const [key, given] of value.fields) {
      const child = pruned(given, [...keys, key], level + 1);
      if (!(child instanceof Unreadable)) copy.fields.set(key, child);
      else if (!leavesOut([...keys, key].join('.'), child)) fault ??= child;
    }
    return fault ?? copy;
  }
  return pruned(record, [], 1) as SourceObject | Unreadable;
}
