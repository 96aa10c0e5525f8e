/** Works out what an expression stands for from its syntax alone. No code from the file is ever run. */
import type { Node } from '@babel/types';
import {
  exactNumber,
  isContainer,
  isScalar,
  SourceList,
  SourceObject,
  Unreadable,
  type SourceValue,
} from '../sources/source-value';
import { knownCall } from './known-calls';
import {
  appendTo,
  BINARY,
  CONSTANTS,
  joined,
  memberOf,
  sizeOf,
  spreadInto,
  UNARY,
  withinSize,
} from './operations';
import type { Scope } from './scope';
import { spoilNamed, spoilWhatChanges } from './side-effects';
import { bare, dottedName, isFunction, nameOf, natureOf, nodesIn, requiredName } from './syntax';

type Of<Type extends Node['type']> = Extract<Node, { type: Type }>;

/** A field costs about this many times the memory of a list item. */
const FIELD_COST = 5;

/** Where each function was written, since one from another module can change what it is handed too. */
export const codeOf = new WeakMap<Unreadable, { node: Node; scope: Scope }>();

export const isAbsent = (value: SourceValue): boolean =>
  value === undefined || (value instanceof Unreadable && value.nature === 'absent');

/** What is computed from something unreadable is unknown, whatever that thing was. */
const unknown = ({ reason, at }: Unreadable): Unreadable => new Unreadable(reason, at);

export function keyOf(node: Node, computed: boolean, scope: Scope): string | Unreadable {
  const key = computed ? evaluate(node, scope) : nameOf(node);
  if (key instanceof Unreadable) return unknown(key);
  if (!isScalar(key)) return scope.needsRunning(node);
  return scope.trace?.revision?.key(node, String(key)) ?? String(key);
}

/** `bases` are spread before its own properties. */
function objectOf(node: Of<'ObjectExpression'>, scope: Scope, bases: readonly Node[] = []): SourceObject {
  const object = new SourceObject(scope.at(node));
  scope.trace?.sites.set(object, { node, scope });
  const spread = (from: Node, where: Node): void =>
    scope.spend(FIELD_COST * spreadInto(object, evaluate(from, scope), where, scope), where);
  for (const base of bases) spread(base, base);
  const written = new Set<string>();
  const take = (property: (typeof node.properties)[number]): void => {
    if (property.type === 'SpreadElement') return spread(property.argument, property);
    const key = keyOf(property.key, property.computed, scope);
    if (key instanceof Unreadable) return void object.gaps.add(key);
    if (written.has(key)) object.repeats.push([key, object.fields.get(key)]);
    written.add(key);
    const value = property.type === 'ObjectMethod' ? property : property.value;
    const overrides = object.fields.has(key) ? { value: object.fields.get(key) } : undefined;
    scope.trace?.put(object, key, { node: value, scope, entry: property, holder: object, overrides });
    object.fields.set(key, evaluate(value, scope));
  };
  scope.trace?.revision?.entered(node, scope, object);
  for (const property of node.properties) {
    if (!scope.omits(property)) take(property);
    scope.trace?.revision?.passed(property, scope, object);
  }
  return object;
}

export function listOf(nodes: readonly (Node | null)[], parent: Node, scope: Scope): SourceList {
  const list = new SourceList(scope.at(parent));
  if (parent.type === 'ArrayExpression') scope.trace?.sites.set(list, { node: parent, scope });
  const take = (node: Node): void => {
    if (node.type !== 'SpreadElement') {
      scope.trace?.put(list, list.items.length, { node, scope, entry: node, holder: list });
      return void list.items.push(evaluate(node, scope));
    }
    const from = evaluate(node.argument, scope);
    scope.spend(sizeOf(from), node);
    appendTo(list, from, node, scope);
  };
  scope.trace?.revision?.entered(parent, scope, list);
  for (const node of nodes) {
    if (!node) list.items.push(undefined);
    else if (!scope.omits(node)) take(node);
    if (node) scope.trace?.revision?.passed(node, scope, list);
  }
  return list;
}

function binary(node: Of<'BinaryExpression'>, scope: Scope): SourceValue {
  const [left, right] = [evaluate(node.left, scope), evaluate(node.right, scope)];
  const operator = BINARY.get(node.operator);
  if (operator && isScalar(left) && isScalar(right)) {
    // Joining texts is cheap, but comparing or converting them reads every character.
    if (node.operator !== '+') scope.spend((String(left).length + String(right).length) >> 4, node);
    return withinSize(operator(left as number, right as number), scope.at(node));
  }
  const cause = [left, right].find((side) => side instanceof Unreadable);
  return cause ? unknown(cause) : scope.needsRunning(node);
}

function logical(node: Of<'LogicalExpression'>, scope: Scope): SourceValue {
  const found = evaluate(node.left, scope);
  const left = isAbsent(found) ? undefined : found;
  if (left instanceof Unreadable) return unknown(left);
  const takesRight =
    node.operator === '??' ? left === undefined || left === null : Boolean(left) === (node.operator === '&&');
  return takesRight ? evaluate(node.right, scope) : left;
}

/** `new URL('./art.png', import.meta.url)` is how bundlers name an asset. */
function assetPath(node: Node, scope: Scope): SourceValue {
  if (node.type !== 'NewExpression' || dottedName(node.callee) !== 'URL') return undefined;
  const [path, base] = node.arguments;
  const isAsset = base?.type === 'MemberExpression' && base.object.type === 'MetaProperty';
  return path && isAsset ? evaluate(path, scope) : undefined;
}

function member(node: Of<'MemberExpression' | 'OptionalMemberExpression'>, scope: Scope): SourceValue {
  const name = dottedName(node) ?? '';
  if (CONSTANTS.has(name) && !scope.names.has(nameOf(node.object))) return CONSTANTS.get(name);
  const asset = !node.computed && nameOf(node.property) === 'href' && assetPath(node.object, scope);
  if (asset) return asset;
  const [owner, key] = [evaluate(node.object, scope), keyOf(node.property, node.computed, scope)];
  if (key instanceof Unreadable) return key;
  if (owner instanceof Unreadable && owner.isFunction) return scope.needsRunning(node);
  if (typeof owner === 'string' && key !== 'length') return scope.needsRunning(node);
  const value = memberOf(owner, key, () => scope.unreadable(node, 'does not exist', 'absent'));
  const { trace } = scope;
  if (trace && isContainer(owner)) {
    const slot = trace.slot(owner, owner instanceof SourceList ? Number(key) : key);
    trace.members.set(node, { owner, key, scope });
    trace.leads.set(node, () => slot);
    if (isAbsent(value)) trace.missing.set(node, scope);
  }
  return node.type === 'OptionalMemberExpression' && isAbsent(value) ? undefined : value;
}

/** `Object.assign({}, BASE, { … })` is the older way to write a spread. */
function mergedObject(node: Of<'CallExpression'>, scope: Scope): SourceValue {
  if (dottedName(node.callee) !== 'Object.assign' || scope.names.has('Object')) return undefined;
  const [bases, last] = [node.arguments.slice(0, -1), node.arguments.at(-1)];
  if (bases[0]?.type !== 'ObjectExpression' || last?.type !== 'ObjectExpression') return undefined;
  if (bases.some(({ type }) => type === 'SpreadElement')) return undefined;
  scope.trace?.wrapped.set(node, last);
  return revised(last, objectOf(last, scope, bases), scope);
}

function revised(node: Node, value: SourceValue, { trace }: Scope): SourceValue {
  return trace?.revision ? trace.revision.value(node, value) : value;
}

function call(node: Of<'CallExpression'>, scope: Scope): SourceValue {
  const required = requiredName(node);
  if (required !== undefined) return scope.required(required, node);
  const merged = mergedObject(node, scope);
  if (merged) return merged;
  const result = knownCall(node, scope, {
    of: (inner) => evaluate(inner, scope),
    args: () => listOf(node.arguments, node, scope),
  });
  if (result) return result.value;
  spoilWhatChanges(node, scope);
  const callee = dottedName(node.callee) === undefined ? undefined : evaluate(node.callee, scope);
  const code = callee instanceof Unreadable ? codeOf.get(callee) : undefined;
  const gap = code && spoilWhatChanges(code.node, code.scope);
  if (gap) spoilNamed(nodesIn(node), scope, gap);
  return scope.needsRunning(node);
}

function valueOf(node: Node, scope: Scope): SourceValue {
  if (isFunction(node)) {
    const isGetter = node.type === 'ObjectMethod' && node.kind !== 'method';
    if (isGetter) return scope.needsRunning(node);
    const value = scope.unreadable(node, 'is a function, which a record cannot hold', natureOf(node));
    codeOf.set(value, { node, scope });
    return value;
  }
  switch (node.type) {
    case 'StringLiteral':
    case 'BooleanLiteral':
      return node.value;
    case 'NumericLiteral':
      return exactNumber(String(node.extra?.raw), node.value, scope.at(node));
    case 'NullLiteral':
      return null;
    case 'Identifier': {
      const named = scope.names.get(node.name);
      const definition = scope.definitions.get(node.name);
      if (definition) scope.trace?.leads.set(node, definition);
      if (named) return named();
      return CONSTANTS.has(node.name)
        ? CONSTANTS.get(node.name)
        : scope.unreadable(node, 'is not defined in this file or imported into it');
    }
    case 'TemplateLiteral': {
      const parts = node.quasis.flatMap(({ value }, at) => {
        const expression = node.expressions[at];
        return expression ? [value.cooked, evaluate(expression, scope)] : [value.cooked];
      });
      const text = joined(parts, '', scope.needsRunning(node));
      return text instanceof Unreadable ? unknown(text) : text;
    }
    case 'ObjectExpression':
      return objectOf(node, scope);
    case 'ArrayExpression':
      return listOf(node.elements, node, scope);
    case 'UnaryExpression': {
      const [operator, operand] = [UNARY.get(node.operator), evaluate(node.argument, scope)];
      if (operand instanceof Unreadable) return unknown(operand);
      return operator && isScalar(operand) ? operator(operand) : scope.needsRunning(node);
    }
    case 'BinaryExpression':
      return binary(node, scope);
    case 'LogicalExpression':
      return logical(node, scope);
    case 'ConditionalExpression': {
      const test = evaluate(node.test, scope);
      if (test instanceof Unreadable && !isAbsent(test)) return unknown(test);
      return evaluate(test && !isAbsent(test) ? node.consequent : node.alternate, scope);
    }
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return member(node, scope);
    case 'CallExpression':
      return call(node, scope);
    default:
      spoilWhatChanges(node, scope);
      return assetPath(node, scope) ?? scope.needsRunning(node);
  }
}

export function evaluate(node: Node, scope: Scope): SourceValue {
  scope.spend(1, node);
  return scope.budget.nested(
    () => scope.at(node),
    () => revised(bare(node), valueOf(bare(node), scope), scope),
  );
}
