/** What a formula's names stand for, told from the kinds alone. It finds cycles and misspellings, and guides renames. */
import { getOwn } from '../../../schemas/base/json-value';
import type { Field } from '../../../schemas/fields/descriptor';
import { operandsOf, type Formula } from '../../rules/formula';
import type { Registry } from './kind';

/** A field of a kind's records, or with no keys the record itself. Lists add no key. */
export interface Reach {
  kind: string;
  keys: readonly string[];
  /** Absent for a formula, and for a field that is not declared. */
  field?: Field;
  /** Where the last key is one of a map's: what those keys are. */
  mapKey?: Field;
}

type Span = readonly [number, number];

export type NameUse =
  /** It may be a field of several kinds, after a reference that names several. */
  | { type: 'field'; name: string; at?: Span; reaches: Reach[]; ofPrevious: boolean }
  | { type: 'kind'; name: string; at?: Span }
  /** A value that is compared with fields, such as an id or a vocabulary's word. */
  | { type: 'value'; value: string | number; at?: Span; reaches: Reach[] };

const KEYWORDS = new Set(['true', 'false', 'null', 'previous', 'this']);

/** Whether a formula can hold a field's key without quotes. */
export const isPlainName = (name: string): boolean =>
  /^[\p{L}_$][\p{L}\d_$]*$/u.test(name) && !KEYWORDS.has(name);

const recordReach = (registry: Registry, kind: string): Reach => ({
  kind,
  keys: [],
  field: registry.get(kind)?.field,
});

/** What a dot after a reach looks into: a list's items, each variant, or the records that a reference names. */
export function insidesOf(registry: Registry, reach: Reach): Reach[] {
  const { field } = reach;
  if (field?.type === 'list') return insidesOf(registry, { ...reach, field: field.item });
  if (field?.type === 'reference')
    return (field.kinds ?? [field.kind]).map((kind) => recordReach(registry, kind));
  if (field?.type !== 'variants' && field?.type !== 'either') return [reach];
  return field.options.flatMap((option) => insidesOf(registry, { ...reach, field: option }));
}

function step(registry: Registry, reaches: readonly Reach[], key: string): Reach[] {
  const found = reaches
    .flatMap((reach) => insidesOf(registry, reach))
    .map(({ kind, keys, field }): Reach => ({
      kind,
      keys: [...keys, key],
      mapKey: field?.type === 'map' ? field.key : undefined,
      field:
        field?.type === 'map' ? field.value : field?.type === 'group' ? getOwn(field.fields, key) : undefined,
    }));
  // Each once, or a chain of references to several kinds would double with every dot.
  return [
    ...new Map(
      found.map((each) => [JSON.stringify([each.kind, each.keys, each.field?.type]), each]),
    ).values(),
  ];
}

/** What a formula of a kind gives, and every name in it. */
export function namesIn(
  registry: Registry,
  kind: string,
  tree: Formula,
): { reaches: Reach[]; uses: NameUse[] } {
  const uses: NameUse[] = [];
  const self = recordReach(registry, kind);
  const isPrevious = (node: Formula): boolean =>
    node.type === 'name' && node.name === 'previous' && !getOwn(registry.get(kind)?.field.fields, 'previous');
  const field = (from: readonly Reach[], name: string, at?: Span, ofPrevious = false): Reach[] => {
    const reaches = step(registry, from, name);
    uses.push({ type: 'field', name, at, reaches, ofPrevious });
    return reaches;
  };
  /** `quote` is where a text such as `'stats.hp'` stands. One of several keys has no place to be rewritten in. */
  const fieldAlong = (from: Reach[], path: string, quote?: Span): Reach[] =>
    path.split('.').reduce((reaches, key) => field(reaches, key, key === path ? quote : undefined), from);
  const compared = (node: Formula | undefined, reaches: Reach[] = []): void => {
    if (node?.type === 'literal' && (typeof node.value === 'string' || typeof node.value === 'number'))
      uses.push({ type: 'value', value: node.value, at: node.at, reaches });
  };
  function visit(node: Formula): Reach[] {
    const children = operandsOf(node);
    const [first = [], second = [], third = []] = children.map(visit);
    const [left, right, last] = children;
    switch (node.type) {
      case 'name':
        return isPrevious(node) ? [self] : field([self], node.name, node.at);
      case 'member':
        if (node.key.type === 'literal')
          return typeof node.key.value === 'string'
            ? field(first, node.key.value, node.key.at, isPrevious(node.of))
            : first;
        return first.filter((reach) => reach.keys.length === 0 || reach.field?.type === 'list');
      case 'binary':
        if (['&&', '||', '??'].includes(node.operator)) return [...first, ...second];
        if (node.operator !== '==' && node.operator !== '!=') return [];
        compared(left, second);
        compared(right, first);
        return [];
      case 'conditional':
        return [...second, ...third];
      case 'call':
        if (node.name === 'all' && left?.type === 'literal') {
          uses.push({ type: 'kind', name: String(left.value), at: left.at });
          return [recordReach(registry, String(left.value))];
        }
        if (node.name !== 'where' || right?.type !== 'literal') return [];
        compared(last, fieldAlong(first, String(right.value), right.at));
        return first;
      default:
        return [];
    }
  }
  return { reaches: visit(tree), uses };
}
