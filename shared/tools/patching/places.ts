import type { Node } from '@babel/types';
import { formatPath } from '../../../schemas/base/json-value';
import type { Scope } from '../modules/scope';
import { nameOf } from '../modules/syntax';
import type { Key, Site, Trace } from '../modules/trace';

export const startOf = (node: Node): number => node.start ?? 0;
export const endOf = (node: Node): number => node.end ?? 0;
export const codeAt = ({ node, scope }: Site): string => scope.module.text.slice(startOf(node), endOf(node));
const encloses = (outer: Node, inner: Node): boolean =>
  startOf(outer) <= startOf(inner) && endOf(inner) <= endOf(outer);
export const isWithin = (inner: Site, outer: Site): boolean =>
  inner.scope === outer.scope && encloses(outer.node, inner.node);

/** Every module that is read for patching has one. */
export const traceOf = ({ trace }: Scope): Trace => trace as Trace;

/** Searches by halves, since a table may have thousands of entries and each is asked about. */
function indexHolding(nodes: readonly (Node | null)[], target: Node): number {
  let [low, high] = [0, nodes.length - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    const node = nodes[middle];
    if (!node) return nodes.findIndex((each) => each && encloses(each, target));
    if (encloses(node, target)) return middle;
    if (startOf(node) > startOf(target)) high = middle - 1;
    else low = middle + 1;
  }
  return -1;
}

/** The nodes from the top statement down to this one. */
export function ancestorsOf({ node: target, scope: { module } }: Site): Node[] {
  const chain: Node[] = module.json ? [module.json] : [];
  for (let node: Node | undefined = module.json ?? module.program; node && node !== target;) {
    const children: (Node | undefined)[] = Object.values(node).map((value: unknown) =>
      Array.isArray(value) ? (value as Node[])[indexHolding(value as Node[], target)] : (value as Node),
    );
    node = children.includes(target)
      ? target
      : children.find((child) => child?.type && encloses(child, target));
    if (node) chain.push(node);
  }
  return chain;
}

function stepInto(node: Node, next: Node, scope: Scope): Key | undefined {
  switch (node.type) {
    case 'VariableDeclarator':
    case 'TSEnumDeclaration':
    case 'TSEnumMember':
      return nameOf(node.id);
    case 'ExportDefaultDeclaration':
    case 'TSExportAssignment':
      return 'default';
    case 'AssignmentExpression':
      return codeAt({ node: node.left, scope });
    case 'ObjectProperty':
      return node.computed ? `[${codeAt({ node: node.key, scope })}]` : nameOf(node.key);
    case 'ArrayExpression':
      return indexHolding(node.elements, next);
    default:
      return undefined;
  }
}

/** What a programmer would call a value, such as `SPIT.power`, and a key that only it has. */
export function addressOf(site: Site): { name: string; key: string } {
  const { scope } = site;
  const chain = ancestorsOf(site);
  const steps: Key[] = [];
  let isNameEnough = true;
  for (const [at, node] of chain.entries()) {
    const next = chain[at + 1];
    const step = next && stepInto(node, next, scope);
    if (step !== undefined) steps.push(step);
    else if (next && /^(Spread|Conditional|Logical|ObjectExpression|Call|Import)/.test(node.type))
      isNameEnough &&=
        node.type === 'ObjectExpression'
          ? next.type === 'ObjectProperty'
          : scope.trace?.wrapped.get(node) === next;
  }
  const name = formatPath(steps);
  const offset = isNameEnough && (name !== '' || scope.module.json) ? '' : `@${startOf(site.node)}`;
  return { name: name || scope.module.file, key: `${scope.module.file}#${name}${offset}` };
}

/** The statement that holds only this value: a constant, or with no `name`, a default export or a JSON file. */
export function declarationOf(
  site: Site,
): { statement: Node; name?: string; isExported: boolean } | undefined {
  const { scope } = site;
  const [statement] = ancestorsOf(site);
  const isIt = (node?: Node | null): boolean =>
    !!node && scope.trace?.core(node) === scope.trace?.core(site.node);
  if (!statement) return undefined;
  if (scope.module.json) return isIt(statement) ? { statement, isExported: true } : undefined;
  if (statement.type === 'ExportDefaultDeclaration')
    return isIt(statement.declaration) ? { statement, isExported: true } : undefined;
  if (statement.type === 'ExpressionStatement' && statement.expression.type === 'AssignmentExpression') {
    const { left, right } = statement.expression;
    return codeAt({ node: left, scope }) === 'module.exports' && isIt(right)
      ? { statement, isExported: true }
      : undefined;
  }
  const inner = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  const [only, other] = inner?.type === 'VariableDeclaration' ? inner.declarations : [];
  if (only?.id.type !== 'Identifier' || other || !isIt(only.init)) return undefined;
  return { statement, name: only.id.name, isExported: inner !== statement };
}
