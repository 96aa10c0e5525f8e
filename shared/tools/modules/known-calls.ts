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
import { bare, dottedName, FREEZERS, nameOf } from './syntax';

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
  if (FREEZERS.has(name)) return { value: first };
  const cause = args.find((each) => each instanceof Unreadable);
  if (math && cause) return { value: new Unreadable(cause.reason, cause.at) };
  if (math && args.length < 1000 && args.every((each) => typeof each === 'number'))
    return { value: math(...args) };
  if (!(first instanceof SourceObject)) return undefined;
  if (name === 'Object.assign') {
    for (const from of rest) scope.spend(5 * spreadInto(first, from, () => scope.needsRunning(node)), node);
    return { value: first };
  }
  if (name !== 'Object.values' && name !== 'Object.keys') return undefined;
  scope.spend(sizeOf(first), node);
  const items = inKeyOrder(first).map(([key, value]) => (name === 'Object.keys' ? key : value));
  const list = new SourceList(scope.at(node), items);
  for (const gap of first.gaps) list.gaps.add(gap);
  return { value: list };
}

function listCall(list: SourceList, method: string, args: SourceValue[], node: Node, scope: Scope): Result {
  const otherwise = (): Unreadable => scope.needsRunning(node);
  const [separator = ','] = args;
  if (method === 'push') {
    for (const item of args) list.items.push(item);
    return { value: list.items.length };
  }
  if (method === 'join' && isScalar(separator)) {
    scope.spend(sizeOf(list), node);
    const parts = list.items.map((item) => item ?? '');
    return { value: firstGap(list) ?? joined(parts, String(separator), otherwise()) };
  }
  if (method !== 'concat' && !(method === 'flat' && args.length === 0)) return undefined;
  const result = new SourceList(scope.at(node));
  for (const gap of list.gaps) result.gaps.add(gap);
  for (const part of method === 'flat' ? list.items : [list, ...args]) {
    scope.spend(sizeOf(part), node);
    if (part instanceof SourceList || part instanceof Unreadable) appendTo(result, part, otherwise);
    else result.items.push(part);
  }
  return { value: result };
}

/** The few calls whose result follows from their arguments: identity helpers and parts of the language itself. */
export function knownCall(node: CallExpression, scope: Scope, { of, args }: Operands): Result {
  const callee = bare(node.callee);
  const name = dottedName(callee) ?? '';
  const withArgs = (call: (values: SourceValue[]) => Result): Result => {
    const list = args();
    const gap = firstGap(list);
    return gap ? undefined : call(list.items);
  };
  if (/^(Object|Math)\./.test(name) && !scope.names.has(name.split('.')[0] ?? ''))
    return withArgs((values) => standardCall(name, values, node, scope));
  const method = callee.type === 'MemberExpression' && !callee.computed ? nameOf(callee.property) : '';
  if (callee.type === 'MemberExpression' && ['push', 'join', 'concat', 'flat'].includes(method)) {
    const owner = of(callee.object);
    return owner instanceof SourceList
      ? withArgs((values) => listCall(owner, method, values, node, scope))
      : undefined;
  }
  const helper = of(callee);
  if (!(helper instanceof Unreadable)) return undefined;
  if (helper.nature === 'identity') return withArgs(([value]) => ({ value }));
  return helper.nature === 'gives-identity'
    ? { value: new Unreadable(helper.reason, helper.at, 'identity') }
    : undefined;
}
