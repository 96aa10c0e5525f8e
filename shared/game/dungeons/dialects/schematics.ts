import { isObject, type Json, type JsonObject } from '../../../../schemas/base/json-value';
import { affixes } from '../../../../schemas/kinds/affixes';
import { listAt } from '../../../base/json/loose';
import { memoizeWeak } from '../../../base/memoize-weak';
import { quoted } from '../../../base/wording';
import {
  CannotHold,
  combined,
  replacing,
  type Converting,
  type Dialect,
  type Reverting,
  type TwoWayConversion,
} from '../../../core/project/dialect';
import { slotConversion } from './slots';

const affixesOf = (record: JsonObject | undefined): Json[] => listAt(record, 'affixes');

/** The id of an item of `affixes`. An affix that has none is named after its place. */
function affixId(item: Json, at: number, schematicId: string): string {
  const given = isObject(item) ? item.id : item;
  return typeof given === 'string' || typeof given === 'number'
    ? String(given)
    : `${schematicId}_affix_${at + 1}`;
}

const withId = (affix: JsonObject, id: string): JsonObject =>
  affix.id === undefined ? { id, ...affix } : { ...affix, id };

function extractAffix(affix: Json, at: number, schematic: JsonObject, { say, add }: Converting): Json {
  if (!isObject(affix)) return affix;
  const id = affixId(affix, at, schematic.id as string);
  say(['affixes', at], `The affix ${quoted(id)} becomes a record of its own. An export spells it out again.`);
  add(affixes.name, id, withId(affix, id), (path) => ['affixes', at, ...path]);
  return id;
}

const habitsOf = memoizeWeak((siblings: readonly JsonObject[]) => {
  const items = siblings.flatMap(affixesOf);
  return { writesWhole: items.some(isObject), writesIds: !items.every(isObject) };
});

/** An affix's id as the game had it: a number stays one, and none is written while its place still gives it. */
function withGameId(affix: JsonObject, old: JsonObject, at: number, schematicId: string): JsonObject {
  const asBefore = old.id === undefined ? replacing(affix, 'id') : { ...affix, id: old.id };
  if (affixId(asBefore, at, schematicId) === affix.id) return asBefore;
  return typeof old.id === 'number' && String(Number(affix.id)) === affix.id
    ? { ...affix, id: Number(affix.id) }
    : affix;
}

function inlineAffixes(items: readonly Json[], reverting: Reverting): Json[] {
  const { was, changes, find, isHeld, written } = reverting;
  const { writesWhole, writesIds } = habitsOf(reverting.siblings);
  const unused = new Set(
    affixesOf(was?.raw).map((old, at) => {
      const oldId = affixId(old, at, was?.id ?? '');
      const change = changes.find((each) => each.kind === affixes.name && each.was?.id === oldId);
      return { old, oldId, change, id: change ? change.now?.id : oldId };
    }),
  );
  return items.map((item, at) => {
    if (typeof item !== 'string' && typeof item !== 'number') return item;
    const id = String(item);
    const origin = [...unused].find(
      (each) => (isObject(each.old) ? each.id : (each.id ?? each.oldId)) === id,
    );
    if (origin) {
      unused.delete(origin);
      const { old, oldId, change } = origin;
      if (!isObject(old)) return item;
      const raw = withId(old, oldId);
      return withGameId(change?.now ? written(affixes.name, change.now, raw) : raw, old, at, reverting.id);
    }
    if (!writesWhole || (writesIds && !isHeld(affixes.name, id))) return item;
    const value = find(affixes.name, id);
    if (value) return written(affixes.name, { id, value });
    throw new CannotHold(
      ['affixes', at],
      `The game writes each affix out in its schematic, and there is no affix ${quoted(id)}. Choose another, or take it off the list.`,
    );
  });
}

const affixExtraction: TwoWayConversion = {
  convert: (record, converting) =>
    Array.isArray(record.affixes)
      ? { ...record, affixes: record.affixes.map((affix, at) => extractAffix(affix, at, record, converting)) }
      : record,
  revert: (record, reverting) =>
    Array.isArray(record.affixes) ? { ...record, affixes: inlineAffixes(record.affixes, reverting) } : record,
};

export const schematicDialect: Dialect = combined(slotConversion, affixExtraction);
