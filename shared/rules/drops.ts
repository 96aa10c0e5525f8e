import { brief, figureOf, named, type Figure, type Row } from './figure';

/** Y1. A count that is absent is 1. */
export interface Drop {
  chance?: number;
  min?: number;
  max?: number;
}

export type DropFigures = Record<'perClear' | 'clearsPerDrop' | 'clearsFor90', number | null>;

export const isDropChance = (chance: number | undefined): chance is number =>
  chance !== undefined && chance > 0 && chance <= 1;

/** Y1. The logarithms' last digits are dropped, so that a chance of exactly 90% takes one clear. */
export function dropFigures({ chance, min = 1, max = Math.max(1, min) }: Drop): DropFigures {
  if (!isDropChance(chance)) return { perClear: null, clearsPerDrop: null, clearsFor90: null };
  return {
    perClear: (chance * (min + max)) / 2,
    clearsPerDrop: 1 / chance,
    clearsFor90: Math.max(1, Math.ceil(Math.log(0.1) / Math.log1p(-chance) - 1e-9)),
  };
}

export interface YieldInput {
  rewards: Readonly<Record<string, number>>;
  /** Each loot entry of each placed monster. */
  loot: readonly { itemId: string; chance?: number; label: string; source?: Row['source'] }[];
}

export type HourlyYield = Record<'rewards' | 'items', Record<string, Figure>>;

/** Y2. A run that takes no time has no yield an hour. */
export function yieldPerHour(
  { rewards, loot }: YieldInput,
  run: Record<'duration' | 'lootBonus' | 'xpBonus', { value: number }>,
): HourlyYield {
  const minutes = run.duration.value;
  if (!(minutes > 0)) return { rewards: {}, items: {} };
  const hourly = (label: string, amount: number): Row => ({
    label,
    amount: (amount * 60) / minutes,
    working: `${brief(amount)} a run × 60 / ${brief(minutes)} min`,
  });
  const paid = new Map<string, Row[]>();
  for (const [key, amount] of Object.entries(rewards)) {
    const stem = key.replace(/(?<=.)(Min|Max)$/, '');
    const [low, high] = [named(rewards, `${stem}Min`), named(rewards, `${stem}Max`)];
    const isPair = stem !== key && low !== undefined && high !== undefined;
    if (isPair && key.endsWith('Max')) continue;
    const name = isPair ? stem : key;
    const bonus = name === 'xp' ? 1 + run.xpBonus.value / 100 : 1;
    const row = isPair
      ? hourly('Middle of the range', ((low + high) / 2) * bonus)
      : hourly('Reward', amount * bonus);
    paid.set(name, [...(paid.get(name) ?? []), row]);
  }
  const dropped = new Map<string, Row[]>();
  for (const { itemId, chance, label, source } of loot) {
    if (chance === undefined) continue;
    const { perClear } = dropFigures({ chance: Math.min(1, chance * (1 + run.lootBonus.value / 100)) });
    dropped.set(itemId, [...(dropped.get(itemId) ?? []), { ...hourly(label, perClear ?? 0), source }]);
  }
  const figures = (rows: Map<string, Row[]>): Record<string, Figure> =>
    Object.fromEntries([...rows].map(([name, each]) => [name, figureOf(each)]));
  return { rewards: figures(paid), items: figures(dropped) };
}
