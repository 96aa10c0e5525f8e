/** L5: the parts of a value that its JSON view leaves out, and that an edit of that view must not lose. */
import { isContainer, SourceList, type SourceValue } from '../sources/source-value';
import { childAt, entriesOf, isReadable } from './readable';

export function hasCode(value: SourceValue): boolean {
  if (!isContainer(value)) return value !== undefined && !isReadable(value);
  return value.gaps.size > 0 || entriesOf(value).some(([, child]) => hasCode(child));
}

/** Whether two values have the very same pieces of code, in the same places. */
export function hasSameCode(a: SourceValue, b: SourceValue): boolean {
  if (Object.is(a, b)) return true;
  if (!isContainer(a) || !isContainer(b) || a instanceof SourceList !== b instanceof SourceList)
    return !hasCode(a) && !hasCode(b);
  const keys = new Set([...entriesOf(a), ...entriesOf(b)].map(([key]) => key));
  return (
    a.gaps.size === b.gaps.size &&
    [...a.gaps].every((gap) => b.gaps.has(gap)) &&
    [...keys].every((key) => hasSameCode(childAt(a, key), childAt(b, key)))
  );
}
