/** Finds drops in records, by the lists that their kinds declare. */
import { isObject, valueAt, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { dropFigures, isDropChance, type Drop } from '../../rules/drops';
import { brief, figureOf } from '../../rules';
import type { Use } from './catalog';
import type { Entry } from './entry';
import type { FigureGroup } from './figure-group';
import type { DropList } from './kind';

export interface DropSource extends Drop {
  entry: Entry;
  itemKind: string;
  itemId: string;
  /** Absent for a drop that always comes. */
  chancePath?: Path;
  /** Switched off by a chance or a weight of 0. One that states no chance may still drop. */
  isOff: boolean;
}

/** The drop that a reference is the item of, if it is one. */
export function dropAt({ entry, path, of, name }: Use, level = 1): DropSource | undefined {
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
    itemKind: of,
    itemId: name,
    chancePath: list.chance === undefined ? undefined : pathOf(list.chance),
    chance,
    min: grown(min),
    max: grown(max),
    isOff: chance === 0 || number(list.weight) === 0,
  };
}

export const dropsAmong = (uses: readonly Use[], level = 1): DropSource[] =>
  uses.flatMap((use) => dropAt(use, level) ?? []);

export const dropsOf = (entry: Entry): DropSource[] =>
  dropsAmong(entry.references.map((mention) => ({ ...mention, entry })));

type Dropped = Pick<DropSource, 'itemId' | 'chance' | 'min' | 'max'>[];

/** These belong to the source, so that an edit costs the same however many sources its item has. */
export const sourceFigures: FigureGroup<Dropped, Dropped> = {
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
      describe: (id) => `${id} for a clear`,
    },
  ],
};

/** The complete ones among a kind's declared drop lists. The settings' schema reports the rest. */
export function declaredDrops(declared: Json | undefined): DropList[] {
  return (Array.isArray(declared) ? declared : []).filter(isObject).flatMap((each) => {
    const [list, item, chance, min, max] = ['list', 'item', 'chance', 'min', 'max'].map((key) => {
      const value = each[key];
      return typeof value === 'string' ? value : undefined;
    });
    return list && item && chance ? [{ list, item, chance, min, max }] : [];
  });
}

/** The `drops` of a new kind's declaration: its lists whose entries name an item and a chance from 0 to 1. */
export function proposeDrops(records: readonly JsonObject[]): { drops?: JsonObject[] } {
  const drops = [...new Set(records.flatMap((record) => Object.keys(record)))].flatMap(
    (list): JsonObject[] => {
      const rows = records
        .flatMap((record) => (Array.isArray(record[list]) ? record[list] : []))
        .filter(isObject);
      const keys = [...new Set(rows.flatMap((row) => Object.keys(row)))];
      const find = (name: RegExp, fits: (value: Json) => boolean): string | undefined =>
        keys.find(
          (key) =>
            name.test(key) &&
            rows.every(({ [key]: value }) => value === undefined || value === null || fits(value)),
        );
      const isCount = (value: Json): boolean => typeof value === 'number' && value >= 0;
      const item = find(
        /drop|loot|reward/i.test(list) ? /^(item|.*id)$/i : /^item_?(id)?$/i,
        (value) => typeof value === 'string' || typeof value === 'number',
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
