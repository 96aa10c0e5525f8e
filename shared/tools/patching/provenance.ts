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
import { addressOf, codeAt, declarationOf, isWithin, placeAt, type Place } from './places';
import { childAt, entriesOf, isReadable, keyAt, readableJson } from './readable';

/** A piece of text that gives a value. `key` is the same for all who share it, and outlasts edits to values. */
export interface Definition extends Place {
  name: string;
  key: string;
}

export interface Provenance {
  /** Where the value is written for this record: in its own text, or in what it inherits. */
  written: Definition;
  via: 'own' | 'spread' | 'constant' | 'member';
  /** The definitions that it comes through, nearest first. "Everywhere" edits the first. Empty when `via` is `own`. */
  shared: Definition[];
  /** An `expression` becomes a literal when it is edited. An `enum` member needs no question: it becomes another member. */
  form: 'literal' | 'expression' | 'enum' | 'asset' | 'code';
  /** The text at `written`. */
  source: string;
}

const definitionAt = (site: Site): Definition => ({ ...placeAt(site), ...addressOf(site) });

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

const viaName = (trace: Trace, { node }: Site): Provenance['via'] =>
  trace.core(node).type === 'Identifier' ? 'constant' : 'member';

export interface Located {
  value: SourceValue;
  /** One for each step of the path that exists and was written somewhere. */
  slots: (Slot | undefined)[];
  parent?: Container;
  /** How the path first leaves the record's own text, short of its last value being a name. */
  via: Provenance['via'];
}

export function locate(trace: Trace, record: SourceObject, path: Path): Located {
  const found: Located = { value: record, slots: [], via: 'own' };
  for (const step of path) {
    const [parent, above] = [found.value, found.slots.at(-1)];
    if (!isContainer(parent))
      return { ...found, value: undefined, parent: undefined, slots: [...found.slots, undefined] };
    const key = keyAt(parent, step);
    const slot = trace.slot(parent, key);
    if (
      found.via === 'own' &&
      above &&
      slot &&
      !slot.isLate &&
      !isWithin(trace.literal(parent) ?? slot, above)
    )
      found.via = viaName(trace, above);
    if (found.via === 'own' && slot?.spread) found.via = 'spread';
    found.slots.push(slot);
    [found.parent, found.value] = [parent, childAt(parent, key)];
  }
  return found;
}

/** Where the value at a path of a record's JSON, or an unreadable field, comes from. Nothing if there is none. */
export function provenanceOf({ trace }: Reading, record: SourceObject, path: Path): Provenance | undefined {
  const { value, slots, via } = locate(trace, record, path);
  const site = path.length === 0 ? trace.literal(record) : slots.at(-1);
  if (!site || value === undefined) return undefined;
  const chain = chainFrom(trace, site);
  const shared = via === 'own' ? chain.slice(1) : chain;
  let form: Provenance['form'] = isExpression(trace, site) ? 'expression' : 'literal';
  if (chain.some((each) => memberAt(trace, each)?.isEnum)) form = 'enum';
  if (assetPathOf(trace, chain.at(-1) ?? site)) form = 'asset';
  return {
    written: definitionAt(site),
    via: via === 'own' && shared.length > 0 ? viaName(trace, site) : via,
    shared: shared.map(definitionAt),
    form: isReadable(value) ? form : 'code',
    source: codeAt(site),
  };
}

export interface RecordSource extends Definition {
  source: string;
  /** Set when the record is a whole constant. */
  constant?: { name: string; isExported: boolean };
}

/** The text of a whole record, readable or not. Nothing for one that no single piece of text makes. */
export function sourceOf({ trace }: Reading, record: Container | Unreadable): RecordSource | undefined {
  const site = trace.sites.get(record);
  if (!site) return undefined;
  const { name, isExported = false } = declarationOf(site) ?? {};
  return {
    ...definitionAt(site),
    source: codeAt(site),
    constant: name === undefined ? undefined : { name, isExported },
  };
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
    const { file, line } = site ? placeAt(site) : cause.at;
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
