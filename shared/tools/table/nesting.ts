import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { resolve } from '../../../schemas/fields/walk';
import { memoizeWeak } from '../../base/memoize-weak';

/** Stands for a field that no descriptor knows. */
export function unknownField(label: string): Field {
  return { type: 'any', label, optional: true };
}

export function alternatives(field: Field): Field[] {
  return field.type === 'either' ? field.options.flatMap(alternatives) : [field];
}

/** The fields of a group, or of all its variants together, since one column serves every record. */
export const namedFields = memoizeWeak((field: Field): ReadonlyMap<string, Field> => {
  const named = new Map<string, Field>();
  for (const option of alternatives(field)) {
    const groups = option.type === 'variants' ? [resolve(option, {}), ...option.options] : [option];
    for (const group of groups) {
      if (group.type !== 'group') continue;
      for (const [key, child] of Object.entries(group.fields)) if (!named.has(key)) named.set(key, child);
    }
  }
  return named;
});

/** Items and a map's values may always be absent. Each has one such descriptor, so that what is kept about it is found again. */
const asOptional = memoizeWeak((field: Field): Field => ({ ...field, optional: true }));

function mapIn(field: Field): FieldOf<'map'> | undefined {
  return alternatives(field).find((option) => option.type === 'map');
}

export function listIn(field: Field): FieldOf<'list'> | undefined {
  return alternatives(field).find((option) => option.type === 'list');
}

/** The descriptor one step down, whatever a record holds. */
export function fieldUnder(field: Field, step: string | number): Field | undefined {
  const named = typeof step === 'string' ? namedFields(field).get(step) : undefined;
  const repeated = typeof step === 'string' ? mapIn(field)?.value : listIn(field)?.item;
  return named ?? (repeated && asOptional(repeated));
}

export function holdsKeys(field: Field): boolean {
  return alternatives(field).some(({ type }) => type === 'group' || type === 'variants' || type === 'map');
}

export function isScalarField(field: Field): boolean {
  return !holdsKeys(field) && !listIn(field) && field.type !== 'any';
}
