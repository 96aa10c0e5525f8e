import type { CallExpression, Node } from '@babel/types';
import {
  firstGap,
  isScalar,
  SourceList,
  SourceObject,
  Unreadable,
  type SourceValue,
} from '../sources/source-value';
import { appendTo, joined, MATH, sizeOf, spreadInto } from './operations';
import type { Scope } from './scope';
import { bare, dottedName, FREEZERS, indexedBy, nameOf } from './syntax';

interface Operands {
  of: (node: Node) => SourceValue;
  args: () => SourceList;
}

/** Wrapped, because `undefined` is a value too. */
type Result = { value: SourceValue } | undefined;

/** JavaScript lists keys that are whole numbers first, in their numeric order. */
function inKeyOrder({ fields }: SourceObject): [string, SourceValue][] {
  const rank = (key: string): number => (/^(0|[1-9]\d{0,8})$/.test(key) ? Number(key) : 1e9);
  return [...fields].toSorted(([a], [b]) => rank(a) - rank(b));
}

function standardCall(name: string, args: SourceValue[], node: Node, scope: Scope): Result {
  const [first, ...rest] = args;
  const math = MATH.get(name);
  const cause = args.find((each) => each instanceof Unreadable);
  if (math && cause) return { value: new Unreadable(cause.reason, cause.at) };
  if (math && args.length < 1000 && args.every((each) => typeof each === 'number'))
    return { value: math(...args) };
  if (!(first instanceof SourceObject)) return undefined;
  if (name === 'Object.assign') {
    for (const from of rest) scope.spend(5 * spreadInto(first, from, node, scope, true), node);
    return { value: first };
  }
  if (name !== 'Object.values' && name !== 'Object.keys') return undefined;
  scope.spend(sizeOf(first), node);
  const entries = inKeyOrder(first);
  const items = entries.map(([key, value]) => (name === 'Object.keys' ? key : value));
  const list = new SourceList(scope.at(node), items);
  if (name === 'Object.values')
    for (const [at, [key]] of entries.entries()) scope.trace?.copy(first, key, list, at, node);
  for (const gap of first.gaps) list.gaps.add(gap);
  return { value: list };
}

function listCall(list: SourceList, method: string, given: SourceList, node: Node, scope: Scope): Result {
  const args = given.items;
  const [separator = ','] = args;
  if (method === 'push') {
    for (const [at, item] of args.entries()) {
      const slot = scope.trace?.slot(given, at);
      scope.trace?.put(list, list.items.length, slot && { ...slot, isLate: true });
      list.items.push(item);
    }
    return { value: list.items.length };
  }
  if (method === 'join' && isScalar(separator)) {
    scope.spend(sizeOf(list), node);
    const parts = list.items.map((item) => item ?? '');
    return { value: firstGap(list) ?? joined(parts, String(separator), scope.needsRunning(node)) };
  }
  if (method !== 'concat' && !(method === 'flat' && args.length === 0)) return undefined;
  const result = new SourceList(scope.at(node));
  for (const gap of list.gaps) result.gaps.add(gap);
  if (method === 'concat') {
    scope.spend(sizeOf(list), node);
    appendTo(result, list, node, scope);
  }
  const parts = method === 'flat' ? list : given;
  for (const [at, part] of parts.items.entries()) {
    scope.spend(sizeOf(part), node);
    if (part instanceof SourceList || part instanceof Unreadable) appendTo(result, part, node, scope);
    else {
      scope.trace?.copy(parts, at, result, result.items.length, node);
      result.items.push(part);
    }
  }
  return { value: result };
}

/** `Object.fromEntries(LIST.map((each) => [each.id, each]))`, unless some item's key cannot be told. */
function indexOf(list: SourceValue, field: string, node: Node, scope: Scope): Result {
  if (!(list instanceof SourceList)) return undefined;
  scope.spend(5 * sizeOf(list), node);
  const table = new SourceObject(scope.at(node));
  for (const gap of list.gaps) table.gaps.add(gap);
  for (const [at, item] of list.items.entries()) {
    const key = item instanceof SourceObject ? item.fields.get(field) : undefined;
    if (key === undefined || !isScalar(key)) return undefined;
    table.fields.set(String(key), item);
    scope.trace?.copy(list, at, table, String(key), node);
  }
  return { value: table };
}

/** The few calls whose result follows from their arguments: identity helpers and parts of the language itself. */
export function knownCall(node: CallExpression, scope: Scope, { of, args }: Operands): Result {
  const callee = bare(node.callee);
  const name = dottedName(callee) ?? '';
  const withArgs = (call: (values: SourceList) => Result): Result => {
    const list = args();
    return firstGap(list) ? undefined : call(list);
  };
  const [first] = node.arguments;
  const unwrap = (): Result => {
    if (first && first.type !== 'SpreadElement') scope.trace?.wrapped.set(node, first);
    return withArgs(({ items: [value] }) => ({ value }));
  };
  if (!scope.names.has('Object')) {
    if (FREEZERS.has(name)) return unwrap();
    const index = name === 'Object.fromEntries' && first && indexedBy(first);
    if (index) return indexOf(of(index.list), index.field, node, scope);
  }
  if (/^(Object|Math)\./.test(name) && !scope.names.has(name.split('.')[0] ?? ''))
    return withArgs(({ items }) => standardCall(name, items, node, scope));
  const method = callee.type === 'MemberExpression' && !callee.computed ? nameOf(callee.property) : '';
  if (callee.type === 'MemberExpression' && ['push', 'join', 'concat', 'flat'].includes(method)) {
    const owner = of(callee.object);
    return owner instanceof SourceList
      ? withArgs((values) => listCall(owner, method, values, node, scope))
      : undefined;
  }
  const helper = of(callee);
  if (!(helper instanceof Unreadable)) return undefined;
  if (helper.nature === 'identity') return unwrap();
  return helper.nature === 'gives-identity'
    ? { value: new Unreadable(helper.reason, helper.at, 'identity') }
    : undefined;
}
