import type { Json } from '../base/json-value';
import type { Field } from './descriptor';

/** The value that a new record, list item or group starts with: its required fields, and no more. */
export function blank(field: Field): Json {
  if (field.initial !== undefined) return field.initial;
  if (field.nullable) return null;
  switch (field.type) {
    case 'reference':
      return field.none?.[0] ?? '';
    case 'number':
      return field.fallback ?? field.min ?? (field.above === undefined ? 0 : field.above + 1);
    case 'boolean':
      return field.fallback ?? false;
    case 'choice':
      return field.fallback ?? field.options[0] ?? '';
    case 'list':
      return Array.from({ length: field.min ?? 0 }, () => blank(field.item));
    case 'map':
      return {};
    case 'group':
      return Object.fromEntries(
        Object.entries(field.fields)
          .filter(([, child]) => !child.optional)
          .map(([key, child]) => [key, blank(child)]),
      );
    case 'variants':
    case 'either':
      return field.options[0] ? blank(field.options[0]) : null;
    default:
      return '';
  }
}
