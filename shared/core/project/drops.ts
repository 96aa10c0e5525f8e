/** Finds drops in records, by the lists that their kinds declare. */
import { isObject, valueAt, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';
import type { Field } from '../../../schemas/fields/descriptor';
import { targetKinds } from '../../../schemas/fields/references';
import { childField } from '../../../schemas/fields/walk';
import { listAt, textAt } from '../../base/json/loose';
import { quoted } from '../../base/wording';
import type { Finding } from '../problems/problem';
import { dropFigures, isDropChance, type Drop } from '../../rules/drops';
import { brief, figureOf } from '../../rules';
import type { Use } from './catalog';
import type { Entry } from './entry';
import type { FigureGroup } from './figure-group';
import type { DropList, Kind } from './kind';

export interface DropSource extends Drop {
  entry: Entry;
  itemId: string;
  /** Absent for a drop that always comes. */
  chancePath?: Path;
  /** Switched off by a chance or a weight of 0. One that states no chance may still drop. */
  isOff: boolean;
  growsWithLevel: boolean;
}

/** The drop that a reference is the item of, if it is one. */
export function dropAt({ entry, path, name }: Use, level = 1): DropSource | undefined {
  const keys = path.filter((step) => typeof step === 'string').join('.');
  const list = entry.kind.drops?.find((each) => keys === `${each.list}.${each.item}`);
  if (!list) return undefined;
  const pathOf = (key: string): Path => [...path.slice(0, -1), key];
  const read = (key?: string): Json | undefined =>
    key === undefined ? undefined : valueAt(entry.value, pathOf(key));
  const number = (key?: string): number | undefined => {
    const value = read(key);
    return typeof value === 'number' ? value : undefined;
  };
  const chance = list.chance === undefined ? 1 : number(list.chance);
  const min = number(list.min) ?? 1;
  const max = number(list.max) ?? (list.max === undefined ? min : Math.max(1, min));
  const grown = (count: number): number =>
    read(list.perLevel) === true
      ? count * level
      : Math.max(0, count + (number(list.perLevel) ?? 0) * (level - 1));
  return {
    entry,
    itemId: name,
    chancePath: list.chance === undefined ? undefined : pathOf(list.chance),
    chance,
    min: grown(min),
    max: grown(max),
    isOff: chance === 0 || number(list.weight) === 0,
    growsWithLevel: Boolean(read(list.perLevel)),
  };
}

export const dropsAmong = (uses: readonly Use[], level = 1): DropSource[] =>
  uses.flatMap((use) => dropAt(use, level) ?? []);

export const dropsOf = (entry: Entry): DropSource[] =>
  dropsAmong(entry.references.map((mention) => ({ ...mention, entry })));

type Dropped = Pick<DropSource, 'itemId' | 'chance' | 'min' | 'max'>[];

/** These belong to the source, so that an edit costs the same however many sources its item has. */
export const sourceFigures = (itemKinds: readonly string[]): FigureGroup<Dropped, Dropped> => ({
  selfContained: true,
  read: (_reader, entry) =>
    dropsOf(entry).flatMap(({ itemId, chance, min, max, chancePath }) =>
      chancePath ? [{ itemId, chance, min, max }] : [],
    ),
  run: (drops) => drops,
  figures: [
    {
      name: 'drop',
      label: 'drop for a clear',
      items: (drops) => [...new Set(drops.map(({ itemId }) => itemId))],
      value(drops, id) {
        const rows = drops
          .filter(({ itemId, chance }) => itemId === id && isDropChance(chance))
          .map((drop) => ({
            label: 'Chance × mean count',
            amount: dropFigures(drop).perClear ?? 0,
            working: `${brief(drop.chance ?? 0)} × (${drop.min} + ${drop.max}) / 2`,
          }));
        return rows.length === 0 ? { value: null } : figureOf(rows);
      },
      describe: (id, catalog) =>
        `${itemKinds.map((kind) => catalog.find(kind, id)).find(Boolean)?.title ?? id} for a clear`,
    },
  ],
});

/** The field at a dotted path, through any lists. */
function fieldUnder(field: Field | undefined, keys: readonly string[]): Field | undefined {
  if (field?.type === 'list') return fieldUnder(field.item, keys);
  const [key, ...rest] = keys;
  return key === undefined || !field ? field : fieldUnder(childField(field, key), rest);
}

/**
 * An own kind with the drop lists that it declares. One that names a field which it cannot use is added to `faults`,
 * and the settings' schema reports one that is not complete.
 */
export function withDrops(kind: Kind, declared: Json | undefined, path: Path, faults: Finding[]): Kind {
  const itemKinds: string[] = [];
  const drops = listAt(declared).flatMap((each, at): DropList[] => {
    const [list, item, chance, min, max] = ['list', 'item', 'chance', 'min', 'max'].map((key) =>
      textAt(each, key),
    );
    if (list === undefined || item === undefined || chance === undefined) return [];
    const refuse = (key: string, why: string): DropList[] => {
      const message = `${why}, so these drops are not counted.`;
      faults.push({ code: 'unknown-name', path: [...path, at, key], message });
      return [];
    };
    const entries = fieldUnder(kind.field, list.split('.'));
    if (entries?.type !== 'group')
      return refuse('list', list ? `No list of groups ${quoted(list)} is declared` : 'No list is named');
    const lacks = (key: string, name: string, type: string): DropList[] =>
      refuse(key, name ? `${quoted(list)} declares no ${type} ${quoted(name)}` : `No ${key} field is named`);
    const reference = childField(entries, item);
    if (reference?.type !== 'reference') return lacks('item', item, 'reference');
    for (const [key, name] of Object.entries({ chance, min, max }))
      if (name !== undefined && childField(entries, name)?.type !== 'number')
        return lacks(key, name, 'number');
    itemKinds.push(...targetKinds(reference));
    return [{ list, item, chance, min, max }];
  });
  return drops.length > 0 ? { ...kind, drops, figures: [sourceFigures(itemKinds)] } : kind;
}

/** Whether some declarations give a list's entries a field of a type. */
function declares(fields: readonly Json[], list: string, key: string | undefined, type: string): boolean {
  const declared = fields.find((each) => textAt(each, 'key') === list);
  return listAt(declared, 'item', 'fields').some(
    (each) => isObject(each) && each.key === key && each.type === type,
  );
}

/** The `drops` of a new kind's declaration: the lists in its `fields` whose entries name an item and a chance from 0 to 1. */
export function proposeDrops(
  records: readonly JsonObject[],
  fields: readonly Json[],
): { drops?: JsonObject[] } {
  const drops = [...new Set(records.flatMap((record) => Object.keys(record)))].flatMap(
    (list): JsonObject[] => {
      const rows = records.flatMap((record) => listAt(record, list)).filter(isObject);
      const keys = [...new Set(rows.flatMap((row) => Object.keys(row)))];
      const find = (name: RegExp, fits: (value: Json) => boolean, type = 'number'): string | undefined =>
        keys.find(
          (key) =>
            name.test(key) &&
            declares(fields, list, key, type) &&
            rows.every(({ [key]: value }) => value === undefined || value === null || fits(value)),
        );
      const isCount = (value: Json): boolean => typeof value === 'number' && value >= 0;
      const item = find(
        /drop|loot|reward/i.test(list) ? /^(item|.*id)$/i : /^item_?(id)?$/i,
        (value) => typeof value === 'string' || typeof value === 'number',
        'reference',
      );
      const chance = find(
        /chance|probability|^(drop_?)?rate$/i,
        (value) => isCount(value) && Number(value) <= 1,
      );
      const min = find(/^min(?!_?level)/i, isCount) ?? find(/^(count|quantity|qty|amount)$/i, isCount);
      const max = find(/^max(?!_?level)/i, isCount);
      return item && chance ? [{ list, item, chance, ...(min && { min }), ...(max && { max }) }] : [];
    },
  );
  return drops.length > 0 ? { drops } : {};
}
