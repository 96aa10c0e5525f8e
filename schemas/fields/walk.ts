import { isObject, getOwn, valueAt, type Json, type Path } from '../base/json-value';
import type { Field, FieldOf } from './descriptor';

export type JsonType = 'text' | 'number' | 'boolean' | 'list' | 'group' | 'null';

export function jsonTypeOf(value: Json): JsonType {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'list';
  if (typeof value === 'object') return 'group';
  if (typeof value === 'string') return 'text';
  return typeof value === 'number' ? 'number' : 'boolean';
}

/** Whether a value has the JSON type that a field holds, whatever its content. */
export function fits(field: Field, value: Json): boolean {
  if (value === null && field.nullable) return true;
  switch (field.type) {
    case 'reference':
      return typeof value === 'string' || (field.integer === true && typeof value === 'number');
    case 'any':
      return true;
    case 'either':
      return field.options.some((option) => fits(option, value));
    case 'choice':
      return typeof value === typeof field.options[0];
    case 'id':
      return typeof value === 'string' || (field.wide === true && typeof value === 'number');
    case 'group':
    case 'map':
    case 'variants':
      return isObject(value);
    case 'list':
    case 'number':
    case 'boolean':
      return jsonTypeOf(value) === field.type;
    default:
      return typeof value === 'string';
  }
}

function tagOf(field: FieldOf<'variants'>, option: FieldOf<'group'>): FieldOf<'choice'> {
  return option.fields[field.tag] as FieldOf<'choice'>;
}

export function variantFor(field: FieldOf<'variants'>, tag: Json | undefined): FieldOf<'group'> | undefined {
  return field.options.find((option) => tagOf(field, option).options.some((name) => name === tag));
}

const wholeTags = new WeakMap<FieldOf<'variants'>['options'], Map<Field | undefined, FieldOf<'choice'>>>();

/** The choice between all the variants, with the help of the one that is chosen. */
function wholeTag(field: FieldOf<'variants'>, variant: FieldOf<'group'> | undefined): FieldOf<'choice'> {
  let tags = wholeTags.get(field.options);
  if (!tags) wholeTags.set(field.options, (tags = new Map()));
  const known = tags.get(variant);
  if (known) return known;
  const each = field.options.map((option) => tagOf(field, option));
  const tag: FieldOf<'choice'> = {
    type: 'choice',
    label: each[0]?.label ?? field.tag,
    help: variant && tagOf(field, variant).help,
    options: each.flatMap(({ options }) => options),
    words: Object.fromEntries(each.flatMap(({ words = {} }) => Object.entries(words))),
  };
  tags.set(variant, tag);
  return tag;
}

/** Settles `variants` and `either` by the value at hand. A variant's tag offers every variant. */
export function resolve(field: Field, value: Json | undefined): Field {
  if (field.type !== 'either' && field.type !== 'variants') return field;
  const { label, help, optional } = field;
  if (field.type === 'either') {
    const option = value === undefined ? field.options[0] : field.options.find((each) => fits(each, value));
    return option ? { ...resolve(option, value), label, help, optional } : field;
  }
  const variant = variantFor(field, valueAt(value, [field.tag]));
  const fields: Record<string, Field> = { ...variant?.fields, [field.tag]: wholeTag(field, variant) };
  for (const [key, child] of Object.entries(fields)) {
    const kind = child.type === 'reference' && child.kindField && valueAt(value, [child.kindField]);
    if (child.type === 'reference' && typeof kind === 'string') fields[key] = { ...child, kind };
  }
  return { type: 'group', label, help, optional, fields };
}

/** The descriptor for one step into a resolved field, or nothing where the step is unknown. */
export function childField(field: Field, step: string | number): Field | undefined {
  if (typeof step === 'number') return field.type === 'list' ? field.item : undefined;
  if (field.type === 'map') return field.value;
  return field.type === 'group' ? getOwn(field.fields, step) : undefined;
}

/** The resolved descriptor at a path of a record. */
export function fieldAt(root: Field, record: Json | undefined, path: Path): Field | undefined {
  let value = record;
  let field = resolve(root, value);
  for (const step of path) {
    const child = childField(field, step);
    if (!child) return undefined;
    value = valueAt(value, [step]);
    field = resolve(child, value);
  }
  return field;
}

/** Words the key of a map. */
type KeyLabel = (keyField: Field, key: string) => string;

/** The label of the last step of a path: "Position", or "Slot 2". */
export function stepLabel(root: Field, record: Json | undefined, path: Path, keyLabel?: KeyLabel): string {
  const step = path.at(-1) ?? '';
  const field = fieldAt(root, record, path);
  const parent = fieldAt(root, record, path.slice(0, -1));
  // A declared list's groups have no label of their own, and go by the list's.
  const isUnnamed = field?.type === 'group' && field.label === 'Item';
  if (typeof step === 'number') return `${(isUnnamed ? parent : field)?.label ?? 'Item'} ${step + 1}`;
  return (parent?.type === 'map' ? keyLabel?.(parent.key, step) : field?.label) ?? step;
}

/** The labels on the way to a field, for people: "Slot 2 › Position". A list's item stands for the list. */
export function labelAt(root: Field, record: Json | undefined, path: Path, keyLabel?: KeyLabel): string {
  return path
    .map((_, at) => stepLabel(root, record, path.slice(0, at + 1), keyLabel))
    .filter((_, at) => typeof path[at + 1] !== 'number')
    .join(' › ');
}

export interface Visitor {
  /** Called for each known value that has its field's JSON type. `isKey` marks the keys of a map. */
  known(field: Field, value: Json, path: Path, isKey: boolean): void;
  /** Types of field that are of no interest, which spares a large project most of the visits. */
  passesOver?: ReadonlySet<Field['type']>;
  unknown?(parent: FieldOf<'group'>, value: Json, path: Path): void;
}

/** A field with the way to it. Records of a kind share these, which spares a large project a path for every value. */
interface Place {
  declared: Field;
  /** The descriptor's own, but quicker to read: descriptors have many shapes, and places one. */
  type: Field['type'];
  /** Whether any text fits, which is all that most visits need to know. */
  holdsText: boolean;
  path: Path;
  inside: Map<string | number, Place>;
}

const roots = new WeakMap<Field, Place>();
const MOST_SHARED_ITEMS = 100;

const placeAt = (declared: Field, path: Path): Place => ({
  declared,
  type: declared.type,
  holdsText: declared.type !== 'either' && fits(declared, ''),
  path,
  inside: new Map(),
});

function placeInside(place: Place, field: Field, step: string | number): Place | undefined {
  const known = place.inside.get(step);
  const declared = known ? undefined : childField(field, step);
  if (!declared) return known;
  const inner = placeAt(declared, [...place.path, step]);
  // A variant's fields depend on the value, and a map's keys are without number.
  const recurs = typeof step === 'number' ? step < MOST_SHARED_ITEMS : field.type === 'group';
  if (recurs && field === place.declared) place.inside.set(step, inner);
  return inner;
}

function visit(place: Place, value: Json, visitor: Visitor): void {
  if (place.holdsText && typeof value === 'string')
    return visitor.known(place.declared, value, place.path, false);
  const field =
    place.type === 'either' || place.type === 'variants' ? resolve(place.declared, value) : place.declared;
  if (!fits(field, value) || (value === null && field.nullable)) return;
  visitor.known(field, value, place.path, false);
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) {
      const inner = placeInside(place, field, at);
      if (inner) visit(inner, value[at] ?? null, visitor);
    }
    return;
  }
  const isMap = field.type === 'map';
  for (const key in value) {
    const inner = placeInside(place, field, key);
    if (!inner) {
      if (field.type === 'group') visitor.unknown?.(field, value[key] ?? null, [...place.path, key]);
    } else if (isMap) {
      visitor.known(field.key, key, inner.path, true);
      visit(inner, value[key] ?? null, visitor);
    } else if (!visitor.passesOver?.has(inner.type)) visit(inner, value[key] ?? null, visitor);
  }
}

export function walk(root: Field, record: Json, visitor: Visitor): void {
  let place = roots.get(root);
  if (!place) roots.set(root, (place = placeAt(root, [])));
  visit(place, record, visitor);
}
