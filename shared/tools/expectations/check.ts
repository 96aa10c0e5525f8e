import { expectations } from '../../../schemas/kinds/expectations';
import { validFields, type Entry } from '../../core/project/entry';
import type { CheckContext } from '../../core/project/check-context';

export function checkExpectation(entry: Entry, context: CheckContext): void {
  const range = validFields(entry, expectations, 'min', 'max');
  if (!range) return;
  const { min, max } = range;
  if (min === undefined && max === undefined) {
    const message = 'With neither `min` nor `max`, any figure passes.';
    context.report(entry, { code: 'expectation-range', path: ['subject'], message });
  } else if (min !== undefined && max !== undefined && min > max) {
    const message = `No figure can be at least ${min} and at most ${max}.`;
    context.report(entry, { code: 'expectation-range', path: ['min'], message });
  }
}
