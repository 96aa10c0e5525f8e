import type { Node } from '@babel/types';
import type { JsonObject, Path } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import type { Site, Slot, Trace } from '../modules/trace';
import {
  isContainer,
  SourceList,
  Unreadable,
  type Container,
  type Origin,
  type SourceObject,
  type SourceValue,
} from '../sources/source-value';
import type { Reading } from './game';
import { assetPathOf, memberAt } from './names';
import { codeAt, isWithin } from './places';
import { childAt, entriesOf, isReadable, keyAt, readableJson } from './readable';

function isLiteral(node: Node): boolean {
  if (node.type === 'UnaryExpression')
    return node.operator === '-' && node.argument.type === 'NumericLiteral';
  if (node.type === 'TemplateLiteral') return node.expressions.length === 0;
  return /Literal$|^(Object|Array)Expression$/.test(node.type);
}

/** A site, then the definitions that its name leads through. An asset's import is not one of them. */
export function chainFrom(trace: Trace, start: Site): Site[] {
  const chain = new Map<Node, Site>();
  for (
    let site: Site | undefined = start;
    site && !chain.has(site.node) && site.node.type !== 'ImportDeclaration';
  ) {
    chain.set(site.node, site);
    site = trace.leads.get(trace.core(site.node))?.();
  }
  return [...chain.values()];
}

export function isExpression(trace: Trace, site: Site): boolean {
  const last = chainFrom(trace, site).at(-1) ?? site;
  return !isLiteral(trace.core(last.node)) && !assetPathOf(trace, last) && !memberAt(trace, last);
}

/** Whether a value is a member of an enum or an imported asset, which an edit turns into another of its sort. */
export function isEnumOrAsset(trace: Trace, site: Site): boolean {
  const chain = chainFrom(trace, site);
  return chain.some((each) => memberAt(trace, each)?.isEnum) || !!assetPathOf(trace, chain.at(-1) ?? site);
}

export interface Located {
  value: SourceValue;
  /** One for each step of the path that exists and was written somewhere. */
  slots: (Slot | undefined)[];
  parent?: Container;
  /** The path leaves the record's own text by a name or a spread, short of its last value being a name. */
  isInherited: boolean;
}

export function locate(trace: Trace, record: SourceObject, path: Path): Located {
  const found: Located = { value: record, slots: [], isInherited: false };
  for (const step of path) {
    const [parent, above] = [found.value, found.slots.at(-1)];
    if (!isContainer(parent))
      return { ...found, value: undefined, parent: undefined, slots: [...found.slots, undefined] };
    const key = keyAt(parent, step);
    const slot = trace.slot(parent, key);
    const isNamed = above && slot && !slot.isLate && !isWithin(trace.literal(parent) ?? slot, above);
    if (isNamed || slot?.spread) found.isInherited = true;
    found.slots.push(slot);
    [found.parent, found.value] = [parent, childAt(parent, key)];
  }
  return found;
}

/** The text of a whole record, readable or not. Nothing for one that no single piece of text makes. */
export function sourceOf(
  { trace }: Reading,
  record: Container | Unreadable,
): (Origin & { source: string }) | undefined {
  const site = trace.sites.get(record);
  return site && { ...site.scope.at(site.node), source: codeAt(site) };
}

export interface UnreadablePart extends Origin {
  /** The field, or else the group or list that it is an unknown part of. */
  path: Path;
  isField: boolean;
  reason: string;
  source: string;
}

/** A record's JSON, and what was left out of it. */
export function jsonOf(
  { trace }: Reading,
  record: SourceObject,
): { value: JsonObject; unreadable: UnreadablePart[] } | Unreadable {
  const unreadable: UnreadablePart[] = [];
  const note = (value: SourceValue, path: Path, isField: boolean, at: Origin, slot?: Site): void => {
    const cause = value instanceof Unreadable ? value : new Unreadable('JSON cannot hold this value.', at);
    const site = slot ?? trace.sites.get(cause);
    const { file, line } = site ? site.scope.at(site.node) : cause.at;
    unreadable.push({ path, isField, reason: cause.reason, source: site ? codeAt(site) : '', file, line });
  };
  const visit = (container: Container, path: Path): void => {
    const isList = container instanceof SourceList;
    for (const gap of container.gaps) note(gap, path, false, container.at);
    let position = 0;
    for (const [key, child] of entriesOf(container)) {
      if (isReadable(child)) {
        const step = isList ? position++ : key;
        if (isContainer(child)) visit(child, [...path, step]);
      } else if (isList || child !== undefined)
        note(child, isList ? path : [...path, key], !isList, container.at, trace.slot(container, key));
    }
  };
  try {
    const value = readableJson(record) as JsonObject;
    visit(record, []);
    return { value, unreadable };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return new Unreadable(error.message.replace(/^.*?:\d+ /, ''), record.at);
  }
}
