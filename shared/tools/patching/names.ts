/** Values that the game writes by name: members of enums, and imported assets. */
import type { Node } from '@babel/types';
import { memoizeWeak } from '../../base/memoize-weak';
import type { Scope } from '../modules/scope';
import { dottedName, requiredName } from '../modules/syntax';
import type { Key, Site, Trace } from '../modules/trace';
import { SourceList, SourceObject, type SourceValue } from '../sources/source-value';

/** `enum` is a set of names. `table` is any other object of distinct numbers or texts, such as tuning values. */
const natureOf = memoizeWeak(({ fields }: SourceObject): 'enum' | 'table' | 'other' => {
  const values = [...fields.values()];
  if (fields.has('id') || new Set(values).size < values.length) return 'other';
  if (values.every((each) => typeof each === 'string'))
    return values.every((each) => /^[\w.:-]+$/.test(each)) ? 'enum' : 'table';
  if (!values.every((each) => typeof each === 'number')) return 'other';
  const [first = 0] = values;
  return Math.abs(first) <= 1 && values.length > 1 && values.every((each, at) => each === first + at)
    ? 'enum'
    : 'table';
});

export const isDeclaredEnum = (trace: Trace, owner: SourceObject): boolean =>
  trace.sites.get(owner)?.node.type === 'TSEnumDeclaration';

export const isEnum = (trace: Trace, value: SourceValue): value is SourceObject =>
  value instanceof SourceObject && (isDeclaredEnum(trace, value) || natureOf(value) === 'enum');

/** The object that an expression such as `Effect.DAZED` picks from. */
export function memberAt(trace: Trace, { node }: Site): { owner: SourceObject; isEnum: boolean } | undefined {
  const owner = trace.members.get(trace.core(node))?.owner;
  if (!(owner instanceof SourceObject)) return undefined;
  const isNames: boolean = isEnum(trace, owner);
  return isNames || natureOf(owner) === 'table' ? { owner, isEnum: isNames } : undefined;
}

export const memberNamed = ({ fields }: SourceObject, value: SourceValue): string | undefined =>
  [...fields].find(([, each]) => each === value)?.[0];

/** The text that gives an asset's path: in an import, a `require` or a `new URL`. */
export function assetPathOf(trace: Trace, { node, scope }: Site): Site | undefined {
  let core = trace.core(node);
  const definition = trace.leads.get(core)?.();
  if (definition?.node.type === 'ImportDeclaration') return { ...definition, node: definition.node.source };
  if (core.type === 'MemberExpression') core = core.object;
  const isUrl = core.type === 'NewExpression' && dottedName(core.callee) === 'URL';
  const linked = scope.module.links.get(requiredName(core) ?? '');
  const isRequired = linked?.type === 'value' && typeof linked.value === 'string';
  const [path]: Node[] = (isUrl || isRequired) && 'arguments' in core ? core.arguments : [];
  return path?.type === 'StringLiteral' ? { node: path, scope } : undefined;
}

/** For each field name, one example of each enum, and of an asset, that each module writes under it. */
export const namedUnder = memoizeWeak((trace: Trace): Map<Key, Site[]> => {
  const examples = new Map<Key, Site[]>();
  const seen = new Map<Scope, Map<unknown, Set<Key>>>();
  for (const [container, slots] of trace.slots) {
    if (!(container instanceof SourceObject)) continue;
    for (const [key, slot] of slots) {
      const value = container.fields.get(String(key));
      const site = value instanceof SourceList ? trace.slot(value, 0) : slot;
      if (!site || site.node.type.endsWith('Literal')) continue;
      const member = memberAt(trace, site);
      const sort = member?.isEnum ? member.owner : assetPathOf(trace, site) && 'asset';
      if (!sort) continue;
      const sorts = seen.get(site.scope) ?? new Map<unknown, Set<Key>>();
      const keys = sorts.get(sort) ?? new Set();
      if (!keys.has(key)) examples.set(key, [...(examples.get(key) ?? []), site]);
      seen.set(site.scope, sorts.set(sort, keys.add(key)));
    }
  }
  return examples;
});
