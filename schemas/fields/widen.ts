import { getOwn } from '../base/json-value';
import type { Field, FieldOf } from './descriptor';

type Reference = FieldOf<'reference'>;

/**
 * A copy of a descriptor in which `change` is made to the references that some keys lead to, through any lists,
 * maps and alternatives on the way. It is the same object where they lead to none.
 */
export function withReferences(
  field: Field,
  keys: readonly string[],
  change: (reference: Reference) => Reference,
): Field {
  const inner = (child: Field): Field => withReferences(child, keys, change);
  switch (field.type) {
    case 'reference':
      return keys.length === 0 && !field.kindField ? change(field) : field;
    case 'list': {
      const item = inner(field.item);
      return item === field.item ? field : { ...field, item };
    }
    case 'map': {
      const [key, value] = [inner(field.key), inner(field.value)];
      return key === field.key && value === field.value ? field : { ...field, key, value };
    }
    case 'either':
    case 'variants': {
      const options = field.options.map(inner);
      return options.every((option, at) => option === field.options[at])
        ? field
        : ({ ...field, options } as Field);
    }
    case 'group': {
      const [key = '', ...rest] = keys;
      const child = getOwn(field.fields, key);
      const changed = child && withReferences(child, rest, change);
      return changed && changed !== child ? { ...field, fields: { ...field.fields, [key]: changed } } : field;
    }
    default:
      return field;
  }
}
