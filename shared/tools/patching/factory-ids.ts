import type { Node } from '@babel/types';
import { codeOf, evaluate } from '../modules/evaluate';
import { bare, dottedName, isFunction, nameOf, nodesIn } from '../modules/syntax';
import type { Site } from '../modules/trace';
import { Unreadable } from '../sources/source-value';
import type { Reading } from './game';

/** What `{ id: … }` or `this.id = …` gives the field. */
function valueGiven(node: Node, field: string): Node | undefined {
  if (node.type === 'ObjectProperty')
    return !node.computed && nameOf(node.key) === field ? node.value : undefined;
  const isOwnField =
    node.type === 'AssignmentExpression' &&
    node.left.type === 'MemberExpression' &&
    node.left.object.type === 'ThisExpression' &&
    nameOf(node.left.property) === field;
  return isOwnField ? node.right : undefined;
}

/** Only literals and names are worked out, since a call could mark other values as changed. */
function idAt(node: Node | undefined, { scope }: Site): string | number | undefined {
  const value =
    node && (node.type.endsWith('Literal') || dottedName(node)) ? evaluate(node, scope) : undefined;
  return typeof value === 'string' || typeof value === 'number' ? value : undefined;
}

function parameterName(node: Node): string {
  if (node.type === 'TSParameterProperty') return parameterName(node.parameter);
  return nameOf(node.type === 'AssignmentPattern' ? node.left : node);
}

/** The id of a record that a call makes, where the call's arguments and the function's text tell it. */
export function idOfUnreadable(
  { trace }: Reading,
  record: Unreadable,
  idField = 'id',
): string | number | undefined {
  const site = trace.sites.get(record);
  if (site?.node.type !== 'CallExpression' && site?.node.type !== 'NewExpression') return undefined;
  const { callee, arguments: given } = site.node;
  const maker = dottedName(callee) ? evaluate(callee, site.scope) : undefined;
  const code = maker instanceof Unreadable ? (codeOf.get(maker) ?? trace.sites.get(maker))?.node : undefined;
  const nodes = code ? [...nodesIn(code)].toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0)) : [];
  const head = nodes.find(
    (node) => isFunction(node) || (node.type === 'ClassMethod' && node.kind === 'constructor'),
  );
  const names = head && 'params' in head ? (head.params as Node[]).map(parameterName) : [];
  const used = nodes.map((node) => valueGiven(node, idField)).find(Boolean);
  const name = used ? dottedName(used) : idField;
  // The function works the id out, as in `${name}-potion`.
  if (name === undefined) return undefined;
  const [parameter = '', field = idField] = name.split('.');
  const argument = given[names.indexOf(parameter)];
  if (argument && !name.includes('.')) return idAt(bare(argument), site);
  const properties = given
    .map(bare)
    .flatMap((each) => (each.type === 'ObjectExpression' ? each.properties : []));
  const written = properties.map((each) => valueGiven(each, field)).find(Boolean);
  return idAt(written && bare(written), site);
}
