import type { Node } from '@babel/types';
import { quoted } from '../../base/wording';
import { evaluate } from '../modules/evaluate';
import { dottedName, nameOf } from '../modules/syntax';
import type { Site, Slot } from '../modules/trace';
import { baseName, parentOf } from '../sources/source-files';
import { SourceList, SourceObject, type Container, type SourceValue } from '../sources/source-value';
import { Draft } from './draft';
import { Refusal, type AddEdit } from './edits';
import { freeName, importName, importsOf, specifierFor } from './imports';
import { fileLike, idBehind, isRecordFile, statementLike, stemOf } from './new-file';
import { ancestorsOf, codeAt, declarationOf, endOf, startOf } from './places';
import type { Plan } from './plan';
import { print, printProperty, surroundingsIn } from './print';
import { accessor, around, printNamed } from './print-names';
import { childAt, entriesOf, fromJson } from './readable';
import { childNodes, indentAt, nameLike, quoteText, styleOf } from './style';

function printLike(plan: Plan, { value }: AddEdit, home: Site, neighbour: SourceValue): string {
  const where = surroundingsIn(home, indentAt(home.scope.module.text, startOf(home.node)));
  return print(plan, value, where, { value: neighbour });
}

/** A free name that is made from the record's id as `example` is from its neighbour's. */
function nameAfter(
  plan: Plan,
  { id }: AddEdit,
  example: string,
  neighbour: SourceObject,
  home: Site,
  user = home,
): string {
  return freeName(
    plan,
    [home.scope, user.scope],
    nameLike(example, idBehind(example, neighbour), String(id)),
  );
}

/** Adds a file like the neighbour's, and gives the name by which `user` imports it. */
function addFile(plan: Plan, edit: AddEdit, neighbour: SourceObject, home: Site, user?: Site): string {
  const { module } = home.scope;
  const [stem, id] = [stemOf(module.path), String(edit.id)];
  const newStem =
    idBehind(stem, neighbour) === stem && /^\w[\w-]*$/.test(id) && !/[A-Z]/.test(stem)
      ? id
      : nameLike(stem, idBehind(stem, neighbour), id, '-');
  const path = `${parentOf(module.path)}/${newStem}${baseName(module.path).slice(stem.length)}`;
  const isTaken = [...plan.game.files.keys(), ...plan.files.keys()].some(
    (each) => each.toLowerCase() === path.toLowerCase(),
  );
  if (isTaken)
    throw new Refusal(`There is already a file ${quoted(baseName(path))} beside this one.`, neighbour.at);
  const example = declarationOf(home)?.name ?? (user && dottedName(user.node)) ?? stem;
  const name = nameAfter(plan, edit, example, neighbour, home, user);
  plan.files.set(path, '');
  plan.newRecords.set(path, edit.value);
  plan.writes.push(() => {
    // Imports that printing adds belong in the new file, so they are caught in a draft of their own.
    const [kept, scratch] = [plan.drafts.get(module.path), new Draft(module)];
    plan.drafts.set(module.path, scratch);
    const code = printLike(plan, edit, home, neighbour);
    if (kept) plan.drafts.set(module.path, kept);
    else plan.drafts.delete(module.path);
    plan.files.set(path, fileLike(home, name, code, scratch.statements));
  });
  if (!user) return name;
  const { scope } = user;
  const statement = importsOf(scope).find(({ specifiers }) =>
    specifiers.some(({ local }) => local.name === dottedName(user.node)),
  );
  const specifier = statement?.specifiers.find(({ local }) => local.name === dottedName(user.node));
  if (!statement || !specifier)
    throw new Refusal(
      'Its neighbours are files that are not imported here by name, so it cannot follow them.',
      scope.at(user.node),
    );
  const { padding } = styleOf(scope.module);
  const extension = /\.(json|[cm]?[jt]sx?)$/.exec(statement.source.value)?.[0] ?? '';
  const isDirect = scope.module.links.get(statement.source.value) === module;
  const from =
    isDirect && stemOf(statement.source.value) === stem
      ? statement.source.value.replace(/[^/.]+(?=(\.[^/]*)?$)/, () => newStem)
      : specifierFor(scope, path).replace(
          /(\.[cm]?[jt]sx?)?$/,
          (found) => found || extension.replace('.json', ''),
        );
  const isNamed =
    declarationOf(home)?.name !== undefined &&
    !(isDirect && specifier.type === 'ImportDefaultSpecifier') &&
    !module.program.body.some(({ type }) => type === 'ExportDefaultDeclaration');
  const rest = scope.module.text.slice(endOf(statement.source), endOf(statement));
  const quote = codeAt({ node: statement.source, scope }).charAt(0);
  const clause = isNamed ? `{${padding}${name}${padding}}` : name;
  plan.draft(scope).names.set(path, name);
  plan.draft(scope).addStatement(`import ${clause} from ${quoteText(from, quote)}${rest}`, statement);
  return name;
}

/** Adds a constant after the neighbour's, and gives the code by which `user` reaches it. */
function addConstant(
  plan: Plan,
  edit: AddEdit,
  neighbour: SourceObject,
  home: Site,
  value: SourceValue,
  user?: Site,
): string {
  const { scope } = home;
  const { statement = home.node, name: example = '', isExported = false } = declarationOf(home) ?? {};
  const name = nameAfter(plan, edit, example, neighbour, home, user);
  const draft = plan.draft(scope);
  draft.names.set(name, name);
  const list = scope.module.program.body.find(
    (each) =>
      each.type === 'ExportNamedDeclaration' &&
      !each.source &&
      each.specifiers.some((one) => 'local' in one && nameOf(one.local) === example),
  );
  plan.declare(scope, { name, value, isExported: isExported || !!list });
  if (list) draft.rows(list).add(name, draft.rows(list).entries.at(-1));
  const isSpaced =
    /\n[ \t\r]*\n[^\n]*$/.test(
      scope.module.text.slice(Math.max(0, startOf(statement) - 200), startOf(statement)),
    ) || /\n/.test(codeAt({ node: statement, scope }));
  plan.writes.push(() =>
    draft.addStatement(
      statementLike(home, name, printLike(plan, edit, home, neighbour)),
      statement,
      isSpaced,
    ),
  );
  if (!user || user.scope === scope) return name;
  const [space, member] = dottedName(user.node)?.split('.') ?? [];
  const isBeside = importsOf(user.scope).some(
    (each) =>
      each.specifiers[0]?.local.name === space &&
      user.scope.module.links.get(each.source.value) === scope.module,
  );
  return member && isBeside ? `${space}.${name}` : importName(plan, user.scope, name, scope.module.path);
}

/** Gives the name of a constant or file for the record, where its neighbour has one. */
function addDefinition(
  plan: Plan,
  edit: AddEdit,
  neighbour: SourceValue,
  value: SourceValue,
  user?: Site,
): string | undefined {
  if (!(neighbour instanceof SourceObject)) return undefined;
  const home = plan.game.trace.literal(neighbour);
  if (!home || !declarationOf(home)) return undefined;
  if (user?.scope !== home.scope && isRecordFile(home, neighbour))
    return addFile(plan, edit, neighbour, home, user);
  return addConstant(plan, edit, neighbour, home, value, user);
}

/** Adds `TABLE.id = { … }` or `LIST.push({ … })` after a statement of that form. */
function addStatement(
  plan: Plan,
  edit: AddEdit,
  holder: Container,
  slot: Slot,
  neighbour: SourceValue,
  value: SourceValue,
): void {
  const { scope, entry } = slot;
  const [statement = entry] = ancestorsOf(slot);
  const [home, key] = [{ scope, node: plan.game.trace.core(slot.node) }, String(edit.id)];
  const target =
    entry.type === 'AssignmentExpression' && entry.left.type === 'MemberExpression' ? entry.left : undefined;
  const call =
    statement.type === 'ExpressionStatement' && statement.expression.type === 'CallExpression'
      ? statement.expression
      : undefined;
  const owner =
    target?.object ??
    (call?.callee.type === 'MemberExpression' && call.arguments.length === 1
      ? call.callee.object
      : undefined);
  if (!owner || home.node.type !== 'ObjectExpression' || (target && holder instanceof SourceList))
    throw new Refusal(
      'Code adds its neighbours here, in a way that a new record cannot follow.',
      scope.at(entry),
    );
  plan.follow(statement, (again) => {
    const table = evaluate(owner, again);
    if (table instanceof SourceList) table.items.push(value);
    else if (table instanceof SourceObject) table.fields.set(key, value);
  });
  plan.writes.push(() => {
    let code = around({ node: statement, scope }, home.node, printLike(plan, edit, home, neighbour));
    if (target)
      code =
        codeAt({ node: owner, scope }) +
        accessor(key, scope) +
        code.slice(endOf(target) - startOf(statement));
    plan.draft(scope).addStatement(code, statement);
  });
}

export function addRecord(plan: Plan, edit: AddEdit): void {
  const { trace } = plan.game;
  const { into, beside } = edit;
  const at = (into ?? beside)?.at ?? { file: '', line: 1 };
  const [value, key] = [fromJson(edit.value, at), String(edit.id)];
  if (!into) {
    if (addDefinition(plan, edit, beside, value) !== undefined) return;
    throw new Refusal(
      'A new record needs a list or table to go into, or a constant or file to go beside.',
      at,
    );
  }
  const entries = entriesOf(into);
  const index = Math.min(edit.index ?? Infinity, entries.length);
  const [nearKey] = entries[Math.max(0, index - 1)] ?? [];
  const slot = nearKey === undefined ? undefined : trace.slot(into, nearKey);
  // It goes into the brackets that its neighbour was written in, which a spread may have brought here.
  const holder = slot && !slot.isLate ? slot.holder : into;
  const literal = holder && trace.literal(holder);
  const rival =
    into instanceof SourceObject && into.fields.has(key) ? trace.slot(into, key)?.entry : undefined;
  if (rival && !plan.freesKey(rival)) throw new Refusal(`This table already has the key ${quoted(key)}.`, at);
  if (slot?.isLate && !slot.spread)
    return addStatement(plan, edit, into, slot, childAt(into, nearKey ?? ''), value);
  if (!holder || !literal) {
    if (
      nearKey !== undefined &&
      !slot?.holder &&
      addDefinition(plan, edit, childAt(into, nearKey), value) !== undefined
    )
      return;
    throw new Refusal('This list or table is worked out by code, so nothing can be added to it.', at);
  }
  // The nearest neighbour that can be read is the one to look like.
  const near = [...entries.slice(0, index).toReversed(), ...entries.slice(index)].find(
    ([each, child]) => child instanceof SourceObject && trace.slot(into, each)?.holder === holder,
  );
  const example = near && trace.slot(into, near[0]);
  const isNamed = example && dottedName(example.node) !== undefined;
  // A constant must be declared before the table, as its neighbour's is.
  const name = isNamed ? addDefinition(plan, edit, near?.[1], value, example) : undefined;
  const after = index === 0 ? undefined : (slot?.entry ?? childNodes(literal.node).at(-1));
  plan.insert(literal.node, after, key, value);
  plan.writes.push(() => {
    const rows = plan.draft(literal.scope).rows(literal.node);
    const where = surroundingsIn(literal, rows.indent);
    if (rows.entries.length === 0) where.layout.isMultiline = true;
    const code = name ?? print(plan, edit.value, where, { value: near?.[1], site: example });
    const property = example?.entry.type === 'ObjectProperty' ? example.entry : undefined;
    if (property?.key.type === 'StringLiteral') {
      where.quote = codeAt({ ...literal, node: property.key }).charAt(0);
      where.layout.quotesKeys ??= true;
    }
    const computed =
      property?.computed && example && printComputedKey(plan, edit, example, property.key, name);
    if (holder instanceof SourceList || (property?.shorthand && name === key)) rows.add(code, after);
    else
      rows.add(
        computed
          ? `[${computed}]:${styleOf(literal.scope.module).space}${code}`
          : printProperty(key, code, where),
        after,
      );
  });
}

/** Follows a key such as `[CAIRN.id]` or `[Ids.JAB]`. */
function printComputedKey(
  plan: Plan,
  { id, value }: AddEdit,
  example: Slot,
  node: Node,
  name: string | undefined,
): string | undefined {
  const [owner, field = ''] = dottedName(node)?.split('.') ?? [];
  if (name && owner === dottedName(example.node) && value[field] === id) return `${name}.${field}`;
  return printNamed(plan, id, example, { scope: example.scope, node });
}
