/** Writes new values as code, in the manner of their neighbours. */
import { isObject, getOwn, type Json, type JsonObject } from '../../../schemas/base/json-value';
import { dottedName } from '../modules/syntax';
import type { Key, Site } from '../modules/trace';
import {
  isContainer,
  SourceList,
  SourceObject,
  type Container,
  type SourceValue,
} from '../sources/source-value';
import { assetPathOf } from './names';
import { codeAt, startOf, traceOf } from './places';
import type { Plan } from './plan';
import { accessor, around, printNamed } from './print-names';
import { chainFrom } from './provenance';
import { childAt, holds, isReadable, keysOfBoth, pairItems, positionsIn } from './readable';
import { hasBreak, isPlainKey, layoutOf, quoteIn, quoteText, styleOf, type Layout } from './style';

/** Longer groups that have no neighbour to follow get a line for each entry, where their parent has. */
const LONGEST_INLINE = 72;

/** The value that a new one replaces or follows. */
export interface Model {
  value: SourceValue;
  site?: Site;
  /** Set when it is inherited and being written out: code that reaches it, for the parts that no literal can give. */
  access?: string;
}

export interface Surroundings {
  /** What is replaced, or else the brackets that it goes into. */
  here: Site;
  indent: string;
  layout: Layout;
  quote?: string;
  field?: Key;
}

export function surroundingsIn(literal: Site, indent: string, field?: Key): Surroundings {
  return { here: literal, indent, layout: layoutOf(literal), quote: quoteIn(literal), field };
}

export function printKey(key: string, { here: { scope }, layout, quote }: Surroundings): string {
  const spelled = quoteText(key, quote ?? styleOf(scope.module).quote);
  if (scope.module.json) return spelled;
  if (key === '__proto__') return `[${spelled}]`;
  return !layout.quotesKeys && (isPlainKey(key) || /^(0|[1-9]\d{0,8})$/.test(key)) ? key : spelled;
}

export function printProperty(key: string, code: string, where: Surroundings): string {
  return `${printKey(key, where)}:${styleOf(where.here.scope.module).space}${code}`;
}

export function childModel(
  model: Model | undefined,
  key: Key | undefined,
  { scope }: Site,
): Model | undefined {
  if (!model || !isContainer(model.value) || key === undefined) return undefined;
  const assertion = /tsx?$/.test(scope.module.path) ? '!' : '';
  const access =
    model.access &&
    model.access.replace(/!$/, '') +
      (/[.[]/.test(model.access) ? assertion : '') +
      accessor(key, scope) +
      assertion;
  return { value: childAt(model.value, key), site: traceOf(scope).slot(model.value, key), access };
}

function printScalar(plan: Plan, json: Json, where: Surroundings, model?: Model): string {
  const { here, field } = where;
  if (typeof json !== 'string' && typeof json !== 'number') return JSON.stringify(json);
  const named = printNamed(plan, json, here, model?.site, field);
  if (named ?? typeof json === 'number') return named ?? String(json);
  const style = styleOf(here.scope.module);
  const old =
    model?.site?.scope === here.scope
      ? { ...here, node: traceOf(here.scope).core(model.site.node) }
      : undefined;
  if (old?.node.type === 'TemplateLiteral' && old.node.expressions.length === 0)
    return quoteText(String(json), '`', hasBreak(codeAt(old)) ? style.lineEnding : undefined);
  const isForced =
    model?.site?.node !== here.node && /['"]/.test(old?.node.type === 'StringLiteral' ? old.node.value : '');
  return quoteText(String(json), (old && !isForced ? quoteIn(old) : undefined) ?? where.quote ?? style.quote);
}

function printEntries(plan: Plan, json: Json[] | JsonObject, where: Surroundings, model?: Model): string[] {
  const { here } = where;
  const old = model?.value;
  if (Array.isArray(json)) {
    const list = old instanceof SourceList ? old : undefined;
    const last = list && positionsIn(list).at(-1);
    const items =
      list && model?.access ? pairItems(list, json) : json.map((each) => ({ json: each, from: undefined }));
    return items.map(({ json: item, from }) => {
      const like = childModel(model, from ?? last, here);
      return print(plan, item, where, like && from === undefined ? { ...like, access: undefined } : like);
    });
  }
  const keys = old instanceof SourceObject && model?.access ? keysOfBoth(old, json) : Object.keys(json);
  return keys.flatMap((key) => {
    const [value, like] = [
      getOwn(json, key),
      old instanceof SourceObject ? childModel(model, key, here) : undefined,
    ];
    if (value === undefined && (like?.value === undefined || isReadable(like.value))) return [];
    return [printProperty(key, print(plan, value, { ...where, field: key }, like), where)];
  });
}

function printGroup(plan: Plan, json: Json[] | JsonObject, where: Surroundings, model?: Model): string {
  const { scope } = where.here;
  const style = styleOf(scope.module);
  const isList = Array.isArray(json);
  const isAlike = model?.value instanceof (isList ? SourceList : SourceObject);
  const literal = isAlike && !model?.access ? traceOf(scope).literal(model?.value as Container) : undefined;
  const like = literal?.scope === scope && /\w/.test(codeAt(literal).slice(0, 200)) ? literal : undefined;
  const isLong = scope.module.json
    ? Object.values(json).some(isObject) || !isList
    : JSON.stringify(json).length > LONGEST_INLINE;
  const guess = {
    ...where.layout,
    padding: undefined,
    isMultiline: where.layout.isMultiline && isLong && !model?.access,
  };
  const layout = like ? layoutOf(like) : guess;
  layout.quotesKeys ??= where.layout.quotesKeys;
  const indent = where.indent + (layout.isMultiline ? style.indent : '');
  const entries = printEntries(
    plan,
    json,
    { ...where, layout, indent, quote: (like && quoteIn(like)) ?? where.quote },
    model,
  );
  const [open, close] = isList ? '[]' : '{}';
  const [line, padding] = [style.lineEnding + indent, layout.padding ?? (isList ? '' : style.padding)];
  let inner = entries.length > 0 ? padding + entries.join(`,${style.space}`) + padding : '';
  if (layout.isMultiline && entries.length > 0)
    inner =
      line +
      entries.join(`,${line}`) +
      (layout.hasTrailingComma ? ',' : '') +
      style.lineEnding +
      where.indent;
  const code = `${open}${inner}${close}`;
  // A neighbour's helper and type go around the new value too.
  const site = model?.site;
  const isWrapped =
    like &&
    site &&
    site.node !== where.here.node &&
    traceOf(scope).core(site.node) === like.node &&
    !codeAt(site).startsWith('Object.assign');
  return isWrapped ? around(site, like.node, code) : code;
}

/** With no `json`, it writes the way to a part of an inherited group that cannot be read. */
export function print(plan: Plan, json: Json | undefined, where: Surroundings, model?: Model): string {
  if (json === undefined) return model?.access ?? 'undefined';
  const { site, access, value } = model ?? {};
  if (access && site && holds(value, json)) {
    if (
      site.scope === where.here.scope &&
      dottedName(site.node) &&
      startOf(site.node) < startOf(where.here.node)
    )
      return codeAt(site);
    if (assetPathOf(traceOf(site.scope), chainFrom(traceOf(site.scope), site).at(-1) ?? site)) return access;
  }
  return typeof json === 'object' && json !== null
    ? printGroup(plan, json, where, model)
    : printScalar(plan, json, where, model);
}
