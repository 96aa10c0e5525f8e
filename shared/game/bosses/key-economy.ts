import type { Path } from '../../../schemas/base/json-value';
import { items } from '../../../schemas/kinds/items';
import { append } from '../../core/editing/quick-fix';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import {
  bossRewards,
  brief,
  clearsPerKey,
  figureOf,
  named,
  sum,
  type ChallengedBoss,
  type Figure,
  type Row,
} from '../../rules';
import type { Transaction } from '../../core/store/transaction';
import { lockedBehind } from './key-locks';
import { dropsAmong } from '../../core/project/drops';
import { isDropChance } from '../../rules/drops';

/** The chance that a new drop of a key starts with. */
export const KEY_CHANCE = 0.25;

export interface KeySource {
  entry: Entry;
  chancePath: Path;
  /** Absent while the drop has no chance above 0 and up to 1. */
  chance?: number;
  clears?: Figure;
  /** Whether it takes this very key to get there. */
  isLocked: boolean;
}

/** Every record with a chance to drop an item, in the order of their files. */
export function keySources({ catalog }: Project, keyId: string): KeySource[] {
  const locked = lockedBehind(keyId, catalog);
  return dropsAmong(catalog.usesOf(items.name, keyId)).flatMap(
    ({ entry, chance, chancePath }): KeySource[] => {
      if (!chancePath) return [];
      const isLocked = locked.includes(entry);
      return isDropChance(chance)
        ? [{ entry, chancePath, isLocked, chance, clears: clearsPerKey(chance) }]
        : [{ entry, chancePath, isLocked }];
    },
  );
}

export function addKeyDrop(transaction: Transaction, node: Entry, keyId: string): void {
  append(transaction, node, ['itemDrops'], { itemId: keyId, chance: KEY_CHANCE });
}

/** G3 has no chance to put in place of a drop that is not guaranteed, so its figures say that they ignore it. */
export function uniqueDropCaveat({ uniqueDrop }: ChallengedBoss): string | undefined {
  return uniqueDrop.guaranteed === false
    ? 'Guaranteed is off, but that is not simulated: previews give the unique drop with every win.'
    : undefined;
}

export interface Climb {
  keys: Figure;
  /** Absent without a source to farm. */
  clears?: Figure;
  uniqueDrops: Figure;
  currencies: [string, Figure][];
}

/** G3 to G5: the average cost and pay of beating levels 1 to `level` once each. `winRate` is above 0. */
export function climbTo(boss: ChallengedBoss, level: number, winRate: number, chance?: number): Climb {
  const keys = figureOf([
    { label: 'Spent on wins', amount: level, working: 'One for each level' },
    {
      label: 'Spent on losses',
      amount: level / winRate - level,
      working: `${level} / ${brief(winRate)} − ${level}`,
    },
  ]);
  const perKey = chance === undefined ? undefined : clearsPerKey(chance).value;
  const wins = Array.from({ length: level }, (_, at) => bossRewards(boss, at + 1));
  const currencies = Object.keys({ ...wins[0], ...boss.firstClearBonus }).map((name): [string, Figure] => {
    const paid = wins.flatMap((rewards) => named(rewards, name)?.value ?? []);
    const bonus = named(boss.firstClearBonus, name);
    const source = (...path: string[]): Row['source'] => ({ kind: 'genus-loci', id: boss.id, path });
    const rows: Row[] = [];
    if (paid.length > 0) {
      const working = `From ${paid[0]} at level 1 to ${paid.at(-1)} at level ${level}`;
      rows.push({ label: 'Wins', amount: sum(paid), working, source: source('currencyRewards') });
    }
    if (bonus !== undefined)
      rows.push({ label: 'First-clear bonus', amount: bonus, source: source('firstClearBonus', name) });
    return [name, figureOf(rows)];
  });
  return {
    keys,
    clears:
      perKey === undefined
        ? undefined
        : figureOf([
            {
              label: 'Clears for the keys',
              amount: keys.value * perKey,
              working: `${brief(keys.value)} keys × ${brief(perKey)} clears`,
            },
          ]),
    uniqueDrops: figureOf([{ label: 'One with every win', amount: level, working: uniqueDropCaveat(boss) }]),
    currencies,
  };
}
