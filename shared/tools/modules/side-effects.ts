/** Code that cannot be read may still change the data. What it could reach must not pass for complete. */
import type { Node } from '@babel/types';
import { isContainer, SourceObject, Unreadable, type SourceValue } from '../sources/source-value';
import { spoil } from './operations';
import type { Scope } from './scope';
import { bare, dottedName, isFunction, nameOf, nodesIn } from './syntax';

const CHANGING_METHODS = /^(push|unshift|pop|shift|splice|sort|reverse|fill|copyWithin)$/;
const CHANGING_CALLS = /^(Object\.(assign|definePropert(y|ies))|Reflect\.(set|deleteProperty))$/;

/** `inside` is true where the target's content changes, and false where the target itself is replaced. */
function changeIn(node: Node): { target: Node; inside: boolean } | undefined {
  if (node.type === 'AssignmentExpression') return { target: bare(node.left), inside: false };
  if (node.type === 'UpdateExpression' || (node.type === 'UnaryExpression' && node.operator === 'delete'))
    return { target: bare(node.argument), inside: false };
  if (node.type !== 'CallExpression') return undefined;
  const [callee, [first]] = [bare(node.callee), node.arguments];
  if (first && CHANGING_CALLS.test(dottedName(callee) ?? '')) return { target: bare(first), inside: true };
  return callee.type === 'MemberExpression' && CHANGING_METHODS.test(nameOf(callee.property))
    ? { target: bare(callee.object), inside: true }
    : undefined;
}

/** Splits `a.b[c]` into its root and its keys. A key that is computed is undefined. */
function stepsOf(target: Node): { root: Node; keys: (string | undefined)[] } {
  const keys: (string | undefined)[] = [];
  let root = target;
  while (root.type === 'MemberExpression') {
    const isPlain = !root.computed || root.property.type === 'StringLiteral';
    keys.unshift(isPlain ? nameOf(root.property) : undefined);
    root = bare(root.object);
  }
  return { root, keys };
}

/** Marks the container that some keys lead to or, once a key is unknown, all that it might be. */
function spoilAt(root: SourceValue, keys: (string | undefined)[], gap: Unreadable): number {
  let value = root;
  for (const key of keys) {
    if (key === undefined || !(value instanceof SourceObject)) return spoil(value, gap);
    value = value.fields.get(key);
  }
  if (isContainer(value) && value.gaps.size === 0) value.gaps.add(gap);
  return 1;
}

/** A piece of code with the module's functions that it names, and theirs. */
function reachOf(start: Node, scope: Scope): Node[] {
  const roots = new Set([start]);
  const nodes: Node[] = [];
  for (const root of roots) {
    for (const node of nodesIn(root)) {
      nodes.push(node);
      const called = node.type === 'Identifier' && scope.functions.get(node.name);
      if (called) roots.add(called);
    }
  }
  scope.spend(nodes.length, start);
  return nodes;
}

/** A local name holds something made on the spot, a copy that a call gave, or a part of who knows what. */
type Local = 'fresh' | 'copy' | 'borrowed';

function localOf(init: Node | null | undefined): Local {
  const type = init ? bare(init).type : '';
  if (/^(Array|Object|New)Expression$/.test(type)) return 'fresh';
  return type === 'CallExpression' ? 'copy' : 'borrowed';
}

function localsIn(nodes: readonly Node[]): Map<string, Local> {
  const locals = new Map<string, Local>();
  const accumulators = new Set<Node | undefined>();
  const define = (pattern: Node, local: Local): void => {
    for (const node of nodesIn(
      pattern,
      ({ type }) => type !== 'AssignmentPattern' && type !== 'Identifier',
    )) {
      const name = nameOf(node.type === 'AssignmentPattern' ? node.left : node);
      if (name !== '' && locals.get(name) !== 'borrowed') locals.set(name, local);
    }
  };
  for (const node of nodes) {
    if (
      node.type === 'CallExpression' &&
      node.callee.type === 'MemberExpression' &&
      nameOf(node.callee.property) === 'reduce'
    ) {
      const [step, initial] = node.arguments;
      if (step && isFunction(step) && localOf(initial) === 'fresh') accumulators.add(step.params[0]);
    }
    if (isFunction(node))
      for (const each of node.params) define(each, accumulators.has(each) ? 'fresh' : 'borrowed');
    if (node.type === 'VariableDeclarator') define(node.id, localOf(node.init));
  }
  return locals;
}

/** Marks all that some code could reach by name. */
export function spoilNamed(nodes: Iterable<Node>, scope: Scope, gap: Unreadable): void {
  const names = new Set([...nodes].filter(({ type }) => type === 'Identifier').map(nameOf));
  for (const name of names) scope.spend(1 + spoil(scope.names.get(name)?.(), gap), scope.module.program);
}

/** Marks the constants that some code changes. Where it changes what it was handed, gives the place. */
export function spoilWhatChanges(start: Node, scope: Scope): Unreadable | undefined {
  const nodes = reachOf(start, scope);
  const locals = localsIn(nodes);
  let ofBorrowed: Unreadable | undefined;
  for (const node of nodes) {
    const change = changeIn(node);
    if (!change) continue;
    const { root, keys } = stepsOf(change.target);
    const name = nameOf(root);
    const gap = scope.unreadable(
      node,
      'changes the data in a way that cannot be read without running the file',
    );
    const local = root.type === 'CallExpression' ? 'copy' : locals.get(name);
    const named = local ? undefined : scope.names.get(name);
    const isRebinding = keys.length === 0 && !change.inside;
    if (named && isRebinding) scope.names.set(name, () => gap);
    else if (named) scope.spend(spoilAt(named(), change.inside ? keys : keys.slice(0, -1), gap), node);
    else if (local === 'borrowed' ? !isRebinding : local === 'copy' && keys.length > 0) ofBorrowed ??= gap;
  }
  // A loop's variable or a parameter may be any part of any constant that the code names.
  if (ofBorrowed)
    spoilNamed(
      nodes.filter((node) => !locals.has(nameOf(node))),
      scope,
      ofBorrowed,
    );
  return ofBorrowed;
}
