import type { AssignmentExpression, Node, TSEnumDeclaration } from '@babel/types';
import { SourceList, SourceObject, Unreadable, type SourceValue } from '../sources/source-value';
import { evaluate, isAbsent, keyOf } from './evaluate';
import { memberOf } from './operations';
import { lazy, type Lazy, type Scope } from './scope';
import { spoilWhatChanges } from './side-effects';
import { bare, isFunction, nameOf } from './syntax';

/** Defines the names of a pattern such as `{ a, b: [c] = [] }`, and gives them. */
function bind(pattern: Node | null, value: Lazy, scope: Scope): string[] {
  if (!pattern) return [];
  const part =
    (key: () => string | Unreadable): Lazy =>
    () => {
      const name = key();
      if (name instanceof Unreadable) return name;
      return memberOf(value(), name, () =>
        scope.unreadable(pattern, 'names something that does not exist', 'absent'),
      );
    };
  switch (pattern.type) {
    case 'Identifier':
      scope.define(pattern.name, pattern, value);
      return [pattern.name];
    case 'AssignmentPattern':
      return bind(pattern.left, () => (isAbsent(value()) ? evaluate(pattern.right, scope) : value()), scope);
    case 'ArrayPattern':
      return pattern.elements.flatMap((element, at) =>
        bind(
          element,
          part(() => String(at)),
          scope,
        ),
      );
    case 'ObjectPattern':
      return pattern.properties.flatMap((property) =>
        property.type === 'RestElement'
          ? bind(property, value, scope)
          : bind(
              property.value,
              part(() => keyOf(property.key, property.computed, scope)),
              scope,
            ),
      );
    case 'RestElement':
      return bind(pattern.argument, () => scope.needsRunning(pattern), scope);
    default:
      return [];
  }
}

function enumOf(node: TSEnumDeclaration, scope: Scope): SourceObject {
  const object = new SourceObject(scope.at(node));
  scope.trace?.sites.set(object, { node, scope });
  // A member may name the ones before it, with or without the enum's name.
  const shadowed = new Map<string, Lazy | undefined>();
  const shadow = (name: string, value: SourceValue): void => {
    if (!shadowed.has(name)) shadowed.set(name, scope.names.get(name));
    scope.names.set(name, () => value);
  };
  shadow(node.id.name, object);
  let next: SourceValue = 0;
  for (const member of node.members) {
    const value: SourceValue = member.initializer ? evaluate(member.initializer, scope) : next;
    object.fields.set(nameOf(member.id), value);
    if (member.initializer)
      scope.trace?.put(object, nameOf(member.id), {
        node: member.initializer,
        scope,
        entry: member,
        holder: object,
      });
    shadow(nameOf(member.id), value);
    next = typeof value === 'number' ? value + 1 : scope.needsRunning(member);
  }
  for (const [name, outer] of shadowed) {
    if (outer) scope.names.set(name, outer);
    else scope.names.delete(name);
  }
  return object;
}

/** Defines what a statement declares, without working anything out yet, and gives the names. */
export function declare(node: Node, scope: Scope): string[] {
  if (node.type === 'VariableDeclaration' && !node.declare) {
    return node.declarations.flatMap(({ id, init }) => {
      if (init && isFunction(bare(init))) scope.functions.set(nameOf(id), init);
      if (init && id.type === 'Identifier') scope.definitions.set(id.name, () => ({ node: init, scope }));
      const value = lazy(
        () => (init ? evaluate(init, scope) : undefined),
        () => scope.unreadable(id, 'is defined in terms of itself'),
      );
      return bind(id, value, scope);
    });
  }
  if (node.type === 'TSEnumDeclaration') return bind(node.id, () => enumOf(node, scope), scope);
  if (node.type === 'FunctionDeclaration' && node.id) {
    scope.functions.set(node.id.name, node);
    return bind(node.id, () => evaluate(node, scope), scope);
  }
  if ((node.type === 'ClassDeclaration' || node.type === 'TSModuleDeclaration') && node.id && !node.declare)
    return bind(node.id, () => scope.unreadable(node, 'is code, not data', 'function'), scope);
  return [];
}

function assign(entry: AssignmentExpression, scope: Scope): boolean {
  const { left, right, operator } = entry;
  const target = bare(left);
  if (operator !== '=') return false;
  if (target.type === 'Identifier') {
    const value = evaluate(right, scope);
    scope.names.set(target.name, () => value);
    scope.definitions.set(target.name, () => ({ node: right, scope }));
    return true;
  }
  if (target.type !== 'MemberExpression') return false;
  const [owner, key] = [evaluate(target.object, scope), keyOf(target.property, target.computed, scope)];
  if (key instanceof Unreadable) return false;
  if (owner instanceof SourceObject) owner.fields.set(key, evaluate(right, scope));
  else if (owner instanceof SourceList && /^\d+$/.test(key) && Number(key) <= owner.items.length)
    owner.items[Number(key)] = evaluate(right, scope);
  else return false;
  const slot = { node: right, scope, entry, holder: owner, isLate: true };
  scope.trace?.put(owner, owner instanceof SourceList ? Number(key) : key, slot);
  return true;
}

/** Follows a statement that declares nothing, such as `bosses.warden = { … }`. */
export function follow(node: Node, scope: Scope): void {
  if (/^(TS|Import|Export|Empty)|Declaration$/.test(node.type)) return;
  const expression = node.type === 'ExpressionStatement' ? bare(node.expression) : node;
  if (expression.type === 'CallExpression') evaluate(expression, scope);
  else if (expression.type !== 'AssignmentExpression' || !assign(expression, scope))
    spoilWhatChanges(node, scope);
}
