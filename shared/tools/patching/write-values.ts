/** L2 and L4: makes the smallest change to a piece of text that gives it a new value, and gives that value. */
import type { Node } from '@babel/types';
import { isObject, getOwn, type Json, type JsonObject } from '../../../schemas/base/json-value';
import { quoted } from '../../base/wording';
import { dottedName } from '../modules/syntax';
import type { Key, Site, Slot } from '../modules/trace';
import {
  isContainer,
  SourceList,
  SourceObject,
  type Container,
  type SourceValue,
} from '../sources/source-value';
import { hasCode, hasSameCode } from './code';
import { Refusal } from './edits';
import { codeAt, isWithin, startOf } from './places';
import type { Plan } from './plan';
import { childModel, print, printProperty, surroundingsIn, type Model, type Surroundings } from './print';
import { fromJson, holds, isReadable, keysOfBoth, pairItems, positionsIn, type Paired } from './readable';
import { childNodes, indentAt, styleOf } from './style';

const argumentOf = (spread: Node): Node => (spread.type === 'SpreadElement' ? spread.argument : spread);

/** Code for an expression that a member access can follow. */
function accessTo(site: Site): string {
  return /^(Identifier|MemberExpression|TSNonNullExpression|CallExpression)$/.test(site.node.type)
    ? codeAt(site)
    : `(${codeAt(site)})`;
}

/** A field or item that a spread brought in, as the model for its override. */
function inherited(value: SourceValue, slot: Slot | undefined, literal: Site): Model {
  if (!slot?.spread) return { value, site: slot };
  const from = {
    value: new SourceObject(literal.scope.at(literal.node)),
    access: accessTo({ ...literal, node: argumentOf(slot.spread.node) }),
  };
  return { value, site: slot, access: childModel(from, slot.spread.key, literal)?.access };
}

function refuseCode(value: SourceValue, site: Site | undefined, fallback: Site): void {
  if (value === undefined || isReadable(value)) return;
  const { node, scope } = site ?? fallback;
  throw new Refusal(
    `${quoted(codeAt({ node, scope }).replace(/\s+/g, ' '))} is code, which is left alone. Change it in the file.`,
    scope.at(node),
  );
}

/** A group or a list may be edited around its code, but not taken out or replaced with it. */
function refuseLoss(plan: Plan, value: SourceValue, site: Site): void {
  const literal = isContainer(value) ? plan.trace.literal(value) : undefined;
  if (literal && isWithin(literal, site) && hasCode(value))
    throw new Refusal(
      'The value here has code inside it, which this change would delete. Change it in the file.',
      site.scope.at(site.node),
    );
}

function replace(plan: Plan, site: Site | Slot, node: Node, code: () => string): void {
  const isShorthand = 'entry' in site && site.entry.type === 'ObjectProperty' && site.entry.shorthand;
  const key = isShorthand ? `${codeAt(site)}:${styleOf(site.scope.module).space}` : '';
  plan.writes.push(() => plan.draft(site.scope).replace(node, key + code()));
}

/** `{ ...BASE, hp: 5 }` in place of `BASE`, and `[...TAGS, 'new']` in place of `TAGS`. */
function printOverride(
  plan: Plan,
  current: Container,
  target: JsonObject | Json[],
  where: Surroundings,
  name: string,
): string {
  const { here } = where;
  const { space, padding } = styleOf(here.scope.module);
  const model = { value: current, access: accessTo(here) };
  if (current instanceof SourceObject && isObject(target)) {
    const overrides = keysOfBoth(current, target)
      .filter((key) => !holds(current.fields.get(key), getOwn(target, key)))
      .map((key) => {
        const [json, like] = [getOwn(target, key), childModel(model, key, here)];
        refuseCode(like?.value, like?.site, here);
        return printProperty(
          key,
          json === undefined ? 'undefined' : print(plan, json, { ...where, field: key }, like),
          where,
        );
      });
    return `{${padding}${[`...${name}`, ...overrides].join(`,${space}`)}${padding}}`;
  }
  const [items, count] = [target as Json[], positionsIn(current as SourceList).length];
  if (count === 0 || !holds(current, items.slice(0, count))) return print(plan, target, where, model);
  const like = childModel({ value: current }, count - 1, here);
  return `[${[`...${name}`, ...items.slice(count).map((item) => print(plan, item, where, like))].join(`,${space}`)}]`;
}

/** `parent` is the literal that holds `site`. */
export function writeValue(
  plan: Plan,
  site: Site,
  current: SourceValue,
  target: Json,
  parent?: Site,
  field?: Key,
): SourceValue {
  if (holds(current, target)) return current;
  refuseCode(current, site, site);
  const { scope } = site;
  const literal = isContainer(current) ? plan.trace.literal(current) : undefined;
  const isAlike = Array.isArray(target)
    ? current instanceof SourceList
    : isObject(target) && current instanceof SourceObject;
  if (isAlike && literal && isWithin(literal, site)) {
    if (current instanceof SourceList) writeList(plan, current, target as Json[], literal, field);
    else writeObject(plan, current as SourceObject, target as JsonObject, literal, !!parent);
    return current;
  }
  refuseLoss(plan, current, site);
  const core = plan.trace.core(site.node);
  // `TABLE.jab!` is spread with its assertion, which a literal has no use for.
  const node = isAlike || site.node.type === 'TSNonNullExpression' ? site.node : core;
  const where = (): Surroundings => ({
    ...surroundingsIn(parent ?? site, indentAt(scope.module.text, startOf(node)), field),
    here: site,
  });
  replace(plan, site, node, () => {
    if (!isAlike) return print(plan, target, where(), { value: current, site });
    const inline = { ...where(), layout: { ...where().layout, isMultiline: false } };
    return printOverride(
      plan,
      current as Container,
      target as JsonObject,
      inline,
      dottedName(site.node) ? codeAt(site) : accessTo(site),
    );
  });
  return fromJson(target, scope.at(node), current);
}

function writeObject(
  plan: Plan,
  object: SourceObject,
  target: JsonObject,
  literal: Site,
  isNested: boolean,
): void {
  const { scope, node } = literal;
  const properties = childNodes(node);
  const [removed, added] = [new Set<Node>(), new Map<string, Model>()];
  const ownSlot = (key: string): Slot | undefined => {
    const slot = plan.trace.slot(object, key);
    return slot?.holder === object && !slot.spread ? slot : undefined;
  };
  for (const key of new Set([...Object.keys(target), ...object.fields.keys()])) {
    const [current, json, slot] = [object.fields.get(key), getOwn(target, key), ownSlot(key)];
    if (holds(current, json)) continue;
    refuseCode(current, plan.trace.slot(object, key), literal);
    const beneath = slot?.overrides?.value;
    if (slot && json === undefined) refuseLoss(plan, current, slot);
    const isInheritable =
      holds(beneath, json) && (json === undefined ? beneath === undefined : hasSameCode(current, beneath));
    // A comment would lose its subject, so an override that has one inside it stays.
    if (
      slot &&
      isInheritable &&
      (json === undefined || !/\/[/*]/.test(codeAt(slot)) || !isContainer(current))
    ) {
      removed.add(slot.entry);
      object.fields.set(key, beneath);
    } else if (slot && json !== undefined)
      object.fields.set(key, writeValue(plan, slot, current, json, literal, key));
    else {
      if (slot) replace(plan, slot, slot.node, () => 'undefined');
      else added.set(key, inherited(current, plan.trace.slot(object, key), literal));
      object.fields.set(key, fromJson(json, object.at, current));
    }
  }
  if (removed.size + added.size === 0) return;
  const [only, ...others] = properties.filter((each) => !removed.has(each));
  const isBareName =
    isNested &&
    only?.type === 'SpreadElement' &&
    others.length + added.size === 0 &&
    !/\/[/*]/.test(codeAt(literal));
  // Where the override was all that it added, it is the name again, as it was before the override.
  if (isBareName) return replace(plan, literal, node, () => codeAt({ scope, node: only.argument }));
  plan.writes.push(() => {
    const rows = plan.draft(scope).rows(node);
    for (const entry of removed) rows.remove(entry);
    const keys = Object.keys(target);
    const lastSpread = properties.findLast(({ type }) => type === 'SpreadElement');
    for (const [key, model] of added) {
      const json = getOwn(target, key);
      const where = surroundingsIn(literal, rows.indent, key);
      const before = keys
        .slice(0, Math.max(0, keys.indexOf(key)))
        .map(ownSlot)
        .findLast(Boolean)?.entry;
      const isAfterSpreads = !lastSpread || (!model.site && before && startOf(before) > startOf(lastSpread));
      // An entry that a later spread overrides would now be written twice.
      for (const each of model.site ? properties : [])
        if (
          each.type === 'ObjectProperty' &&
          !each.computed &&
          codeAt({ scope, node: each.key }).replace(/^['"]|['"]$/g, '') === key
        )
          rows.remove(each);
      const code = json === undefined ? 'undefined' : print(plan, json, where, model);
      rows.add(printProperty(key, code, where), isAfterSpreads ? before : properties.at(-1));
    }
  });
}

function writeList(plan: Plan, list: SourceList, target: Json[], literal: Site, field?: Key): void {
  const { scope, node } = literal;
  if (node.type === 'ArrayExpression' && node.elements.includes(null))
    throw new Refusal('This list has an empty place, so it is left alone.', list.at);
  const paired = pairItems(list, target);
  const [items, slots] = [[...list.items], list.items.map((_, at) => plan.trace.slot(list, at))];
  const spreadOf = (at = -1): Node | undefined => slots[at]?.spread?.node;
  const isUnchanged = ({ from = -1, json }: Paired): boolean =>
    json === undefined || holds(items[from], json);
  const order: (Node | ((where: Surroundings) => string))[] = [];
  const last = positionsIn(list).at(-1) ?? -1;
  let spreadEnd = 0;
  list.items.length = 0;
  for (const [at, pair] of paired.entries()) {
    const { from = -1, json } = pair;
    const [current, slot, spread] = [items[from], slots[from], spreadOf(from)];
    plan.trace.put(list, at, slot);
    if (slot && !spread) {
      list.items.push(json === undefined ? current : writeValue(plan, slot, current, json, literal, field));
      order.push(slot.entry);
      continue;
    }
    list.items.push(isUnchanged(pair) ? current : fromJson(json, list.at, current));
    if (at < spreadEnd) continue;
    // A spread stays while all of its items do, together and in order. Otherwise they are written out.
    const count =
      spread && spreadOf(from - 1) !== spread
        ? slots.filter((_, each) => spreadOf(each) === spread).length
        : 0;
    const run = paired.slice(at, at + count);
    if (
      spread &&
      count > 0 &&
      run.length === count &&
      run.every((each, step) => each.from === from + step && isUnchanged(each))
    ) {
      order.push(spread);
      spreadEnd = at + count;
    } else {
      const model = from < 0 ? { value: items[last], site: slots[last] } : inherited(current, slot, literal);
      order.push((where) => print(plan, json, where, model));
    }
  }
  // Spreads that gave no item, being empty or unreadable, keep their positions.
  const entries = childNodes(node);
  const giving = new Set(slots.map((slot) => slot?.spread?.node ?? slot?.entry));
  for (const [at, entry] of entries.entries()) if (!giving.has(entry)) order.splice(at, 0, entry);
  if (order.length === entries.length && order.every((row, at) => row === entries[at])) return;
  plan.writes.push(() => {
    const rows = plan.draft(scope).rows(node);
    const where = surroundingsIn(literal, rows.indent, field);
    rows.order = order.map((row) => (typeof row === 'function' ? row(where) : row));
  });
}
