import type { Node } from '@babel/types';
import { quoted } from '../../base/wording';
import type { Scope } from '../modules/scope';
import { nameOf, nodesIn } from '../modules/syntax';
import type { Site } from '../modules/trace';
import { childrenOf, isScalar, SourceObject, type SourceValue } from '../sources/source-value';
import { Refusal, type DeleteEdit } from './edits';
import { wordCounts } from './imports';
import { listingsIn, type Listing } from './listings';
import { isRecordFile } from './new-file';
import { ancestorsOf, codeAt, declarationOf } from './places';
import { styleOf } from './style';
import type { Plan } from './plan';

function removeStatement(plan: Plan, { node, scope }: Site): void {
  if (!plan.omits(node)) plan.draft(scope).removeStatement(node);
  plan.omitted.add(node);
}

/** Gives whether the entry was a listing. One that is a field of another record is that record's business. */
function removeListing(plan: Plan, { holder, key, slot }: Listing, record: SourceValue): boolean {
  const isOwnKey =
    record instanceof SourceObject &&
    childrenOf(record).some((each) => isScalar(each) && String(each) === key);
  const isField =
    holder instanceof SourceObject &&
    !isOwnKey &&
    ['id', 'name'].some((field) => typeof holder.fields.get(field) === 'string');
  const site = plan.game.trace.sites.get(record as SourceObject);
  if (
    isField ||
    (site && declarationOf(site)?.statement === ancestorsOf(slot)[0] && site.scope === slot.scope)
  )
    return false;
  const literal = plan.game.trace.literal(holder);
  if (!slot.isLate && literal) {
    plan.omitted.add(slot.entry);
    plan.draft(slot.scope).rows(literal.node).remove(slot.entry);
    return true;
  }
  const [statement] = ancestorsOf(slot);
  const call = statement?.type === 'ExpressionStatement' ? statement.expression : undefined;
  if (
    !statement ||
    !(call === slot.entry || (call?.type === 'CallExpression' && call.arguments.length === 1))
  )
    throw new Refusal(
      'This statement adds more than the record, so it is left alone.',
      slot.scope.at(slot.node),
    );
  removeStatement(plan, { node: statement, scope: slot.scope });
  return true;
}

/** An import or export that names a record. */
interface Mention extends Site {
  statement: Node;
}

/** The imports and exports of a record in one module, and the first other use of it that would be left. */
function mentionsIn(
  plan: Plan,
  scope: Scope,
  record: SourceValue,
  home: Site,
): { mentions: Mention[]; use?: Site } {
  const { program, links } = scope.module;
  const exported = (name: string, from?: string): SourceValue => {
    if (from === undefined) return scope.names.get(name)?.();
    const linked = links.get(from);
    const values = linked?.type === 'module' ? plan.game.values.get(linked.path) : undefined;
    return values && 'offered' in values ? values.offered.get(name) : undefined;
  };
  const mentions: Mention[] = [];
  const names = new Set<string>(scope === home.scope ? [declarationOf(home)?.name ?? ''] : []);
  for (const statement of program.body) {
    if (statement.type === 'ExportDefaultDeclaration' && exported(nameOf(statement.declaration)) === record)
      mentions.push({ node: statement, statement, scope });
    if (statement.type !== 'ImportDeclaration' && statement.type !== 'ExportNamedDeclaration') continue;
    for (const node of statement.specifiers) {
      if (!('local' in node)) continue;
      const isImport = statement.type === 'ImportDeclaration';
      if (exported(nameOf(node.local), isImport ? undefined : statement.source?.value) !== record) continue;
      mentions.push({ node, statement, scope });
      if (isImport) names.add(nameOf(node.local));
    }
  }
  for (const [node, member] of plan.game.trace.members)
    if (
      member.scope === scope &&
      member.owner instanceof SourceObject &&
      !plan.game.trace.literal(member.owner) &&
      member.owner.fields.get(member.key) === record &&
      !ancestorsOf({ node, scope }).some((each) => plan.omits(each))
    )
      return { mentions, use: { node, scope } };
  if (![...names].some((name) => wordCounts(scope.module).has(name))) return { mentions };
  const skipped = new Set([
    ...mentions.map(({ node }) => node),
    scope === home.scope && declarationOf(home)?.statement,
  ]);
  for (const node of nodesIn(program, (each) => !plan.omits(each) && !skipped.has(each))) {
    if (node.type === 'ObjectProperty' && !node.computed) skipped.add(node.key);
    if (node.type === 'MemberExpression' && !node.computed) skipped.add(node.property);
    if (node.type === 'Identifier' && names.has(node.name) && !plan.omits(node) && !skipped.has(node))
      return { mentions, use: { node, scope } };
  }
  return { mentions };
}

function removeMention(plan: Plan, { node, statement, scope }: Mention): void {
  const specifiers: Node[] = 'specifiers' in statement ? (statement.specifiers ?? []) : [];
  if (node !== statement) plan.omitted.add(node);
  if (specifiers.every((each) => plan.omits(each))) removeStatement(plan, { node: statement, scope });
  else if (node.type === 'ImportDefaultSpecifier')
    throw new Refusal(
      'This imports the record together with other names. Take it out in the file.',
      scope.at(node),
    );
  else plan.draft(scope).rows(statement).remove(node);
}

/** Takes out a record's constant, and its file where that holds nothing else. Gives what stands in the way. */
function removeDefinition(plan: Plan, record: SourceValue, home: Site, statement: Node): Site | undefined {
  const found = [...plan.game.scopes.values()].map((scope) => mentionsIn(plan, scope, record, home));
  const use = found.find((each) => each.use)?.use;
  if (use) return use;
  for (const mention of found.flatMap(({ mentions }) => mentions)) removeMention(plan, mention);
  const { module } = home.scope;
  if (!module.json) removeStatement(plan, { node: statement, scope: home.scope });
  const isEmpty = module.program.body.every((each) => plan.omits(each) || each.type === 'ImportDeclaration');
  const links = [...plan.game.scopes.values()].flatMap((scope) =>
    scope.module.program.body
      .filter(
        (each) =>
          !plan.omits(each) &&
          'source' in each &&
          scope.module.links.get(each.source?.value ?? '') === module,
      )
      .map((node) => ({ node, scope })),
  );
  // A file that a source names stays, even when empty, unless it is the record.
  const isOwnFile = isEmpty && isRecordFile(home, record);
  if (isOwnFile) {
    for (const link of links) removeStatement(plan, link);
    plan.files.set(module.path, undefined);
  } else if (
    !module.program.body.some((each) => !plan.omits(each) && /^(Import|Export)/.test(each.type)) &&
    links.length > 0
  )
    plan.draft(home.scope).addStatement(`export {}${styleOf(module).semicolon}`, undefined);
  return undefined;
}

export function deleteRecords(plan: Plan, edits: readonly DeleteEdit[]): void {
  const { trace } = plan.game;
  const listed = edits.map(
    ({ record }) =>
      [...listingsIn(trace).get(record)].filter((each) => removeListing(plan, each, record)).length > 0,
  );
  const waiting = new Map<DeleteEdit, Site | undefined>(edits.map((edit) => [edit, undefined]));
  // A definition may be free to go only once another that spreads it has gone.
  for (let size = Infinity; waiting.size < size;) {
    size = waiting.size;
    for (const edit of waiting.keys()) {
      const home = trace.sites.get(edit.record);
      const statement = home && declarationOf(home)?.statement;
      if (!home || !statement) continue;
      const use = removeDefinition(plan, edit.record, home, statement);
      if (use) waiting.set(edit, use);
      else waiting.delete(edit);
    }
  }
  for (const [at, edit] of edits.entries()) {
    if (listed[at] || !waiting.has(edit)) continue;
    const use = waiting.get(edit);
    if (use) throw new Refusal(`${quoted(codeAt(use))} still uses this record.`, use.scope.at(use.node));
    throw new Refusal(
      'No list or table has an entry for this record that could be taken out.',
      edit.record.at,
    );
  }
}
