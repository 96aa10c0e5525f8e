import type { Node } from '@babel/types';

const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && 'type' in value && 'start' in value;

/** Every node below one, itself included. It keeps its own stack, since a file can be very deep. */
export function* nodesIn(root: Node, enters: (node: Node) => boolean = () => true): Generator<Node> {
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    if (!enters(node)) continue;
    for (const value of Object.values(node) as unknown[]) {
      if (isNode(value)) waiting.push(value);
      else if (Array.isArray(value)) for (const item of value) if (isNode(item)) waiting.push(item);
    }
  }
}

/** Without `as`, `satisfies`, `!` and the like, which say nothing about the value. */
export function bare(node: Node): Node {
  let inner = node;
  while (
    inner.type === 'TSAsExpression' ||
    inner.type === 'TSSatisfiesExpression' ||
    inner.type === 'TSNonNullExpression' ||
    inner.type === 'TSTypeAssertion' ||
    inner.type === 'TSInstantiationExpression'
  )
    inner = inner.expression;
  return inner;
}

/** `Object.freeze` for that expression, and nothing for one that is not a plain dotted name. */
export function dottedName(node: Node): string | undefined {
  const inner = bare(node);
  if (inner.type === 'Identifier') return inner.name;
  if (inner.type !== 'MemberExpression' || inner.computed || inner.property.type !== 'Identifier')
    return undefined;
  const owner = bare(inner.object);
  return owner.type === 'Identifier' ? `${owner.name}.${inner.property.name}` : undefined;
}

export function nameOf(node: Node): string {
  if (node.type === 'Identifier') return node.name;
  return node.type === 'StringLiteral' || node.type === 'NumericLiteral' ? String(node.value) : '';
}

/** The module that a `require('…')` names. */
export function requiredName(node: Node): string | undefined {
  if (node.type !== 'CallExpression' || dottedName(node.callee) !== 'require') return undefined;
  const [name] = node.arguments;
  return name?.type === 'StringLiteral' ? name.value : undefined;
}

export const FREEZERS = new Set(['Object.freeze', 'Object.seal', 'Object.preventExtensions']);

export type FunctionNode = Extract<
  Node,
  { type: 'ArrowFunctionExpression' | 'FunctionExpression' | 'FunctionDeclaration' | 'ObjectMethod' }
>;

export function isFunction(node: Node): node is FunctionNode {
  return /^(ArrowFunctionExpression|FunctionExpression|FunctionDeclaration|ObjectMethod)$/.test(node.type);
}

function resultOf({ body, async, generator }: FunctionNode): Node | undefined {
  if (async || generator) return undefined;
  if (body.type !== 'BlockStatement') return bare(body);
  const [only, ...others] = body.body;
  return only?.type === 'ReturnStatement' && only.argument && others.length === 0
    ? bare(only.argument)
    : undefined;
}

function isJust(node: Node | undefined, name: string): boolean {
  const inner = node && bare(node);
  if (inner?.type === 'CallExpression')
    return FREEZERS.has(dottedName(inner.callee) ?? '') && isJust(inner.arguments[0], name);
  if (inner?.type !== 'ObjectExpression') return inner?.type === 'Identifier' && inner.name === name;
  const [only, ...others] = inner.properties;
  return only?.type === 'SpreadElement' && others.length === 0 && isJust(only.argument, name);
}

/** The list and the field of `LIST.map((each) => [each.id, each])`. */
export function indexedBy(node: Node): { list: Node; field: string } | undefined {
  const call = bare(node);
  if (call.type !== 'CallExpression' || call.callee.type !== 'MemberExpression') return undefined;
  const [step] = call.arguments;
  if (nameOf(call.callee.property) !== 'map' || !step || !isFunction(step)) return undefined;
  const [[parameter], pair] = [step.params, resultOf(step)];
  if (parameter?.type !== 'Identifier' || pair?.type !== 'ArrayExpression') return undefined;
  const [key, value] = pair.elements;
  const [owner, field] = (key && dottedName(key))?.split('.') ?? [];
  const isIndex = owner === parameter.name && value && dottedName(value) === owner;
  return isIndex && field ? { list: call.callee.object, field } : undefined;
}

/** Calls that only look at a value or freeze it. */
const HARMLESS =
  /^(Object\.(freeze|isFrozen|keys|values|entries|getOwnPropertyNames)|Reflect\.ownKeys|Array\.isArray|deepFreeze|freezeDeep)$/;

/** A `deepFreeze`: it assigns nothing, calls nothing that could, and always gives its argument back. */
function onlyFreezes({ body, async, generator }: FunctionNode, name: string): boolean {
  if (async || generator || body.type !== 'BlockStatement' || body.body.at(-1)?.type !== 'ReturnStatement')
    return false;
  for (const node of nodesIn(body, (each) => !isFunction(each)))
    if (node.type === 'ReturnStatement' && !isJust(node.argument ?? undefined, name)) return false;
  return [...nodesIn(body)].every((node) => {
    if (node.type === 'UnaryExpression') return node.operator !== 'delete';
    if (node.type !== 'CallExpression')
      return !/^(Assignment|Update|New|OptionalCall|TaggedTemplate)Expression$/.test(node.type);
    const isLoop = node.callee.type === 'MemberExpression' && nameOf(node.callee.property) === 'forEach';
    const [callback] = node.arguments;
    return isLoop && callback
      ? isFunction(callback) || HARMLESS.test(dottedName(callback) ?? '')
      : HARMLESS.test(dottedName(node.callee) ?? '');
  });
}

/** Helpers such as `defineDjinn = (djinn) => djinn` exist for their types, and can be seen through. */
export function natureOf(node: FunctionNode): 'identity' | 'gives-identity' | 'function' {
  const [parameter] = node.params;
  const result = resultOf(node);
  if (
    parameter?.type === 'Identifier' &&
    (isJust(result, parameter.name) || onlyFreezes(node, parameter.name))
  )
    return 'identity';
  return !parameter && result && isFunction(result) && natureOf(result) === 'identity'
    ? 'gives-identity'
    : 'function';
}
