import type { Node } from '@babel/types';
import type { JsonObject } from '../../../schemas/base/json-value';
import { memoizeWeak } from '../../base/memoize-weak';
import { MultiMap } from '../../base/multi-map';
import { quoted } from '../../base/wording';
import { bare } from '../modules/syntax';
import type { Site, Slot, Trace } from '../modules/trace';
import { SourceObject } from '../sources/source-value';
import { Refusal, type RenameEdit, type SetEdit } from './edits';
import { listingsIn } from './listings';
import { ancestorsOf, codeAt, endOf, startOf } from './places';
import type { Plan } from './plan';
import { printKey, surroundingsIn } from './print';
import { accessor, printNamed } from './print-names';
import { readableJson } from './readable';
import { isPlainKey, quoteText, styleOf } from './style';

/** The member expressions that reach each entry, such as `TABLE['earth-spike']`. */
const readersIn = memoizeWeak((trace: Trace): MultiMap<Node, Site> => {
  const readers = new MultiMap<Node, Site>();
  for (const [node, { owner, key, scope }] of trace.members) {
    const entry = trace.slot(owner, key)?.entry;
    if (entry) readers.add(entry, { node, scope });
  }
  return readers;
});

/** A computed key that gives the new id by itself, such as `[CAIRN.id]`, is left as it is. */
function changeKey(plan: Plan, site: Site, to: string, write: () => void): void {
  plan.keys.set(site.node, (key) => {
    if (key !== to) plan.writes.push(write);
    plan.keys.set(site.node, () => to);
    return to;
  });
}

function printComputed(plan: Plan, site: Site, to: string): string {
  const quote =
    site.node.type === 'StringLiteral' ? codeAt(site).charAt(0) : styleOf(site.scope.module).quote;
  if (site.node.type === 'NumericLiteral' && /^(0|[1-9]\d*)$/.test(to)) return to;
  return printNamed(plan, to, plan.again(site), plan.again(site)) ?? quoteText(to, quote);
}

function renameMember(plan: Plan, { node, scope }: Site, to: string): void {
  if (node.type !== 'MemberExpression' && node.type !== 'OptionalMemberExpression') return;
  const key = { node: node.property, scope };
  changeKey(plan, key, to, () => {
    const draft = plan.draft(scope);
    if (node.computed) draft.replace(key.node, printComputed(plan, key, to));
    else if (isPlainKey(to)) draft.replace(key.node, to);
    else if (node.optional) draft.replace(key.node, accessor(to, scope));
    else
      draft.replaceRange(
        scope.module.text.lastIndexOf('.', startOf(key.node)),
        endOf(key.node),
        accessor(to, scope),
      );
  });
}

function renameEntry(plan: Plan, slot: Slot, to: string): void {
  const { entry, scope } = slot;
  for (const reader of readersIn(plan.game.trace).get(entry)) renameMember(plan, reader, to);
  if (entry.type === 'AssignmentExpression') return renameMember(plan, { node: bare(entry.left), scope }, to);
  if (entry.type !== 'ObjectProperty') return;
  const key = { node: entry.key, scope };
  changeKey(plan, key, to, () => {
    const draft = plan.draft(scope);
    if (entry.computed) return draft.replace(key.node, printComputed(plan, key, to));
    const where = surroundingsIn({ scope, node: ancestorsOf({ scope, node: entry }).at(-2) ?? entry }, '');
    if (key.node.type === 'StringLiteral') {
      where.quote = codeAt(key).charAt(0);
      if (isPlainKey(key.node.value)) where.layout.quotesKeys = true;
      else where.layout.quotesKeys ??= true;
    } else where.layout.quotesKeys = false;
    const rest = entry.shorthand ? `:${styleOf(scope.module).space}${codeAt(slot)}` : '';
    draft.replace(key.node, printKey(to, where) + rest);
  });
}

/** Plans the keys, and gives the edit that changes the id inside the record, merged with any other edit of it. */
export function renameRecord(plan: Plan, edit: RenameEdit, set: SetEdit | undefined): SetEdit | undefined {
  const { record, idField, groups } = edit;
  const { trace } = plan.game;
  const [from, to] = [String(edit.from), String(edit.to)];
  if (from === to) return set;
  const tables = [...listingsIn(trace).get(record)]
    .filter(({ key }) => key === from)
    .map(({ holder }) => holder);
  const slots = new Map<Node, Slot>();
  for (const table of [...tables, ...groups]) {
    const slot = trace.slot(table, from);
    if (!slot || !(table instanceof SourceObject)) continue;
    slots.set(slot.entry, slot);
    // A key may be taken that another edit frees, and an alias of the record itself cannot.
    const rival = trace.slot(table, to)?.entry;
    plan.checks.push(() => {
      if (rival && !plan.freesKey(rival))
        throw new Refusal(`This table already has the key ${quoted(to)}.`, slot.scope.at(slot.node));
    });
  }
  for (const slot of slots.values()) renameEntry(plan, slot, to);
  const id = record.fields.get(idField);
  if (id === undefined) {
    if (slots.size === 0)
      throw new Refusal(
        `This record has no ${quoted(idField)}, and no table lists it as ${quoted(from)}.`,
        record.at,
      );
    return set;
  }
  const value = { ...(set?.value ?? (readableJson(record) as JsonObject)), [idField]: edit.to };
  // In `[Ids.JAB]: { id: Ids.JAB }` the id is the constant's, and the game's code uses it by that name.
  const written = trace.slot(record, idField);
  const isNamed =
    written &&
    !written.spread &&
    [...slots.keys()].some(
      (entry) =>
        entry.type === 'ObjectProperty' &&
        entry.computed &&
        codeAt({ ...written, node: entry.key }) === codeAt(written),
    );
  const { everywhere = [] } = set ?? {};
  return { type: 'set', record, value, everywhere: isNamed ? [...everywhere, [idField]] : everywhere };
}
