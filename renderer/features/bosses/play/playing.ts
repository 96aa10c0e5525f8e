import type { PlayableBoss } from '../../../../shared/game/bosses/playable-boss';
import type { Move, Playthrough } from '../../../../shared/game/bosses/player-path';
import type { Figure } from '../../../../shared/rules';
import { formatName, formatNumber } from '../../../ui/format';

/** What every screen of the playable path is given. */
export interface Playing {
  playable: PlayableBoss;
  playthrough: Playthrough;
  move: (move: Move) => void;
}

/** Such as "100 Gold". */
export function amounts(values: Readonly<Record<string, number | Figure>>): string[] {
  return Object.entries(values).map(
    ([name, amount]) =>
      `${formatNumber(typeof amount === 'number' ? amount : amount.value)} ${formatName(name)}`,
  );
}
