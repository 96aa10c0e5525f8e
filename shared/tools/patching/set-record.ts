import {
  formatPath,
  isObject,
  getOwn,
  sameJson,
  startsWith,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { quoted } from '../../base/wording';
import { withFields } from '../../core/project/dialect';
import { bare } from '../modules/syntax';
import type { Site } from '../modules/trace';
import { childrenOf, isContainer, SourceList, SourceObject, type SourceValue } from '../sources/source-value';
import { Refusal, type SetEdit } from './edits';
import { memberAt, memberNamed } from './names';
import { isWithin } from './places';
import type { Plan } from './plan';
import { chainFrom, isExpression, locate } from './provenance';
import { changedPaths, holds, positionsIn, readableJson } from './readable';
import { writeValue } from './write-values';

/** Changes a definition from `before` to `after`, or one field of it. Where two edits disagree, the first wins. */
function changeDefinition(
  plan: Plan,
  site: Site,
  before: Json | undefined,
  after: Json | undefined,
  key?: string,
): void {
  plan.change(bare(site.node), (current) => {
    const json = readableJson(current);
    if (!sameJson(valueAt(json, key === undefined ? [] : [key]), before)) return current;
    const target = key !== undefined && isObject(json) ? withFields(json, { [key]: after }) : after;
    return target === undefined ? current : writeValue(plan, plan.again(site), current, target);
  });
}

/** Sends one change to the definition that it comes from, if that is not the record's own text. */
function changeEverywhere(
  plan: Plan,
  { record, value }: SetEdit,
  path: Path,
  before: Json | undefined,
): void {
  const { trace } = plan.game;
  const found = locate(trace, record, path);
  const [after, slot] = [valueAt(value, path), found.slots.at(-1)];
  if (before === undefined || after === undefined) {
    const holder = slot?.holder ?? found.parent;
    const literal = holder && trace.literal(holder);
    if (literal && found.isInherited) changeDefinition(plan, literal, before, after, String(path.at(-1)));
    return;
  }
  if (!slot) return;
  const member = memberAt(trace, slot);
  const isAnotherMember = member?.isEnum && memberNamed(member.owner, after as SourceValue) !== undefined;
  const literal = isContainer(found.value) && Array.isArray(after) ? trace.literal(found.value) : undefined;
  const site = found.isInherited ? slot : isAnotherMember ? undefined : chainFrom(trace, slot)[1];
  if (site) changeDefinition(plan, literal && !isWithin(literal, site) ? literal : site, before, after);
}

/**
 * What the record's literal must give. A value that the edit leaves alone may move with another edit: when it is worked
 * out from others, or it or its whole record (`followsAll`) is an edited definition. Later statements add their own parts.
 */
function targetOf(
  plan: Plan,
  followsAll: boolean,
  original: SourceValue,
  given: Json | undefined,
  now: SourceValue,
  slot?: Site,
): Json | undefined {
  const { trace } = plan.game;
  const isDefinition = slot && (plan.changes(bare(slot.node)) || plan.changes(trace.core(slot.node)));
  if (!isContainer(original) || isDefinition) {
    const isLeftAlone = holds(original, given);
    if (isLeftAlone && holds(now, given)) return given;
    if (isLeftAlone && (followsAll || isDefinition || (slot && isExpression(trace, slot))))
      return readableJson(now);
  }
  if (original instanceof SourceObject && now instanceof SourceObject && isObject(given)) {
    const fields = [...new Set([...Object.keys(given), ...now.fields.keys()])].map((key) => {
      const [inner, child] = [trace.slot(original, key), now.fields.get(key)];
      const isPending = inner?.isLate && plan.trace.slot(now, key)?.entry !== inner.entry;
      return [
        key,
        isPending
          ? readableJson(child)
          : targetOf(plan, followsAll, original.fields.get(key), getOwn(given, key), child, inner),
      ];
    });
    return Object.fromEntries(fields.filter(([, json]) => json !== undefined)) as JsonObject;
  }
  if (!(original instanceof SourceList && now instanceof SourceList && Array.isArray(given))) return given;
  if (followsAll && holds(original, given) && !hasLateParts(plan, original)) return readableJson(now);
  const [before, current] = [positionsIn(original), positionsIn(now)];
  const early = before.filter((at) => !trace.slot(original, at)?.isLate);
  const items = given.slice(
    0,
    given.length - (current.length === early.length ? before.length - early.length : 0),
  );
  const isInStep =
    current.length === items.length &&
    !changedPaths(readableJson(original), given).some((path) => path.length === 0);
  if (!isInStep) return items;
  return items.map((item, at) => {
    const from = before[at] ?? -1;
    return (
      targetOf(
        plan,
        followsAll,
        original.items[from],
        item,
        now.items[current[at] ?? -1],
        trace.slot(original, from),
      ) ?? item
    );
  });
}

function hasLateParts(plan: Plan, value: SourceValue): boolean {
  if (!isContainer(value)) return false;
  const slots = [...(plan.game.trace.slots.get(value)?.values() ?? [])];
  return slots.some(({ isLate }) => isLate) || childrenOf(value).some((child) => hasLateParts(plan, child));
}

/** Plans edits of values. Shared definitions go first, so that a record that is one is given its own value last. */
export function setRecords(plan: Plan, edits: readonly SetEdit[]): void {
  const { trace } = plan.game;
  const changed = edits.map((edit) => {
    const { record, value, everywhere = [] } = edit;
    const before = readableJson(record);
    const paths = changedPaths(before, value);
    for (const path of paths) {
      const { slots } = locate(trace, record, path);
      const late = slots.findLastIndex((slot) => slot?.isLate && !slot.spread);
      const [slot, above] = [slots[late], path.slice(0, late + 1)];
      if (slot) changeDefinition(plan, slot, valueAt(before, above), valueAt(value, above));
      else if (everywhere.some((each) => startsWith(path, each) || startsWith(each, path)))
        changeEverywhere(plan, edit, path, valueAt(before, path));
    }
    return paths;
  });
  for (const [at, { record, value }] of edits.entries()) {
    const literal = trace.literal(record);
    if (literal?.node.type !== 'ObjectExpression') {
      if (changed[at]?.length === 0) continue;
      throw new Refusal('This record is not written as one object, so it cannot be changed here.', record.at);
    }
    const isDefinition = plan.changes(literal.node);
    let [result, intended]: [SourceValue, Json | undefined] = [undefined, value];
    plan.change(literal.node, (now) => {
      intended = targetOf(plan, isDefinition, record, value, now) ?? value;
      return (result = writeValue(plan, plan.again(literal), now, intended));
    });
    plan.checks.push(() => {
      const json = readableJson(result);
      const missed = changed[at]?.find((path) => !sameJson(valueAt(json, path), valueAt(value, path)));
      const path = missed ?? (hasLateParts(plan, record) ? undefined : changedPaths(json, intended)[0]);
      if (!path) return;
      const slot = locate(trace, record, path).slots.findLast(Boolean) ?? literal;
      throw new Refusal(
        `${quoted(formatPath(path))} would not get its value, because other code or another edit sets it too.`,
        slot.scope.at(slot.node),
      );
    });
  }
}
