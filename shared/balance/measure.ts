import { own } from '../../schemas/json-value';
import { builds } from '../../schemas/kinds/builds';
import { djinn } from '../../schemas/kinds/djinn';
import { genusLoci } from '../../schemas/kinds/genus-loci';
import { playProfiles } from '../../schemas/kinds/play-profiles';
import { bondResult } from '../preview/bond';
import { readBoss } from '../preview/boss';
import { buildResult } from '../preview/build';
import type { Reader } from '../preview/reader';
import { scaleBoss, type Figure } from '../rules';
import { quoted } from '../wording';
import type { Pin } from './pin';

export type Measure =
  /** A value of null is a battle that never comes. */
  | { type: 'value'; value: number | null; figure?: Figure; detail?: string }
  | { type: 'unknown'; reason: string };

export const unknown = (reason: string): Measure => ({ type: 'unknown', reason });

function measured(figure: Figure | undefined, otherwise: string): Measure {
  return figure ? { type: 'value', value: figure.value, figure } : unknown(otherwise);
}

export function measurePin(reader: Reader, pin: Pin): Measure {
  if (pin.of === 'build') {
    const figure = buildResult(reader, reader.entry(builds, pin.buildId))[pin.figure];
    return { type: 'value', value: figure.value, figure };
  }
  if (pin.of === 'evolution') {
    reader.entry(djinn, pin.djinnId);
    const { evolutions } = bondResult(reader, pin.djinnId, reader.entry(playProfiles, pin.profileId));
    const outcome = evolutions.find(({ id }) => id === pin.evolutionId);
    return outcome
      ? { type: 'value', value: outcome[pin.figure] }
      : unknown(`${quoted(pin.evolutionId)} is not in the chain from ${quoted(pin.djinnId)}.`);
  }
  const boss = readBoss(reader, reader.entry(genusLoci, pin.bossId));
  const lacks = `${quoted(boss.id)} has no`;
  if (pin.level > boss.maxPowerLevel) return unknown(`${lacks} level ${pin.level}.`);
  const level = scaleBoss(boss, pin.level, reader.rules('bossStatRounding'));
  if (pin.of === 'bossPower') return measured(level.recommendedPower, `${lacks} recommended power.`);
  return pin.of === 'bossStat'
    ? measured(own(level.stats, pin.name), `${lacks} stat ${quoted(pin.name)}.`)
    : measured(own(level.rewards, pin.name), `${lacks} reward ${quoted(pin.name)}.`);
}
