import type { Json } from '../../../schemas/base/json-value';
import { sum } from '../../rules';
import { listAt, numberAt, textAt } from '../../base/json/loose';

export interface DropOdds {
  itemId: string;
  /** Its weight over all the table's weights, from 0 to 1. */
  share?: number;
  dropChance?: number;
}

/** The format does not say how a game combines weights with drop chances, so the two are kept apart. */
export function lootOdds(monster: Json | undefined): DropOdds[] {
  const drops = listAt(monster, 'lootTable');
  const weights = drops.map((drop) => numberAt(drop, 'weight')).map((each) => each && Math.max(0, each));
  const total = sum(weights.map((weight) => weight ?? 0));
  return drops.map((drop, at) => {
    const weight = weights[at];
    return {
      itemId: textAt(drop, 'itemId') ?? '',
      share: weight === undefined || total === 0 ? undefined : weight / total,
      dropChance: numberAt(drop, 'dropChance'),
    };
  });
}
