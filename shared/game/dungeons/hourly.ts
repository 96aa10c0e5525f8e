import { getOwn } from '../../../schemas/base/json-value';
import { monsters } from '../../../schemas/kinds/monsters';
import { schematics } from '../../../schemas/kinds/schematics';
import { dropsOf } from '../../core/project/drops';
import type { FigureDefinition, FigureGroup } from '../../core/project/figure-group';
import type { Reader } from '../../core/project/reader';
import { evaluateBuild, type BuildInput } from '../../rules';
import { yieldPerHour, type HourlyYield, type YieldInput } from '../../rules/drops';
import { buildFigures } from './figures';

export const YIELD_CAVEAT =
  "Rewards and items an hour are the editor's model: the design gives no formula for them.";

/** A loot entry with a faulty chance gives nothing, so that it stops no preview. */
export function readYield(reader: Reader, { schematic, placements }: BuildInput): YieldInput {
  return {
    rewards: reader.find(schematics, schematic.id, ['baseRewards']).baseRewards,
    loot: [...placements.values()].flatMap(({ id }) =>
      dropsOf(reader.entry(monsters, id)).map(({ entry, itemId, chance, chancePath = [] }) => ({
        itemId,
        chance,
        label: entry.title,
        source: { kind: monsters.name, id, path: chancePath },
      })),
    ),
  };
}

const hourly = (name: string, key: keyof HourlyYield): FigureDefinition<HourlyYield> => ({
  name,
  label: `${key} an hour`,
  items: (result) => Object.keys(result[key]),
  value: (result, item) => getOwn(result[key], item) ?? { value: null },
  describe: (item, catalog) => `${key === 'items' ? catalog.titleOf('items', item) : item} an hour`,
});

export const yieldFigures: FigureGroup<{ build: BuildInput; pays: YieldInput }, HourlyYield> = {
  read(reader, entry, args) {
    const build = buildFigures.read(reader, entry, args);
    return { build, pays: readYield(reader, build) };
  },
  run: ({ build, pays }) => yieldPerHour(pays, evaluateBuild(build)),
  figures: [hourly('rewardPerHour', 'rewards'), hourly('itemPerHour', 'items')],
};
