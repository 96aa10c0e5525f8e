import { reference, worded } from '../../../schemas/fields';
import { getOwn } from '../../../schemas/base/json-value';
import { schematics } from '../../../schemas/kinds/schematics';
import { subjectForm, wordsOf } from '../../tools/expectations/subject-forms';
import { readBuildInput, readBuildPlan, readSynergies } from './read';
import { preview } from '../../core/project/reader';
import { derived } from '../../core/project/derived';
import type { FigureDefinition, FigureGroup } from '../../core/project/figure-group';
import { evaluateBuild, type BuildInput, type BuildResult, type NamedNumbers } from '../../rules';

type Total = 'raw' | 'effective' | 'power' | 'duration' | 'lootBonus' | 'xpBonus';

const total = <Name extends Total>(
  name: Name,
  label: string,
  unit?: string,
): FigureDefinition<Pick<BuildResult, Name>> & { name: Name } => ({
  name,
  label,
  unit,
  value: (result) => result[name],
});

export const synergyTotals = [
  total('raw', 'raw total', '%'),
  total('effective', 'effective total', '%'),
] as const;
const runTotals = [
  total('duration', 'duration', 'min'),
  total('lootBonus', 'loot bonus', '%'),
  total('xpBonus', 'XP bonus', '%'),
];
/** A build's headline figures, in the order in which they are shown. */
export const buildTotals = [...synergyTotals, total('power', 'power'), ...runTotals];

const allSynergies = derived((project) => preview(project, readSynergies));

export const buildFigures: FigureGroup<BuildInput, BuildResult> = {
  read: (reader, entry) =>
    readBuildInput(reader, readBuildPlan(reader, entry), reader.use(allSynergies(reader.project))),
  run: evaluateBuild,
  figures: [
    { name: 'legal', label: 'is legal', value: ({ legal }) => ({ value: legal }) },
    ...buildTotals,
    {
      name: 'synergy',
      label: 'synergy',
      unit: '%',
      items: ({ active }) => active.map(({ id }) => id),
      value: ({ active }, item) => ({ value: active.find(({ id }) => id === item)?.amplified ?? null }),
      describe: (id, catalog) => catalog.titleOf('synergies', id),
      describeChange: (name, before, after) =>
        `${after === null ? 'loses' : before === null ? 'gains' : 'bonus from'} ${name}`,
    },
  ],
};

/** What a schematic gives by itself, before any monster is placed. */
export const schematicFigures: FigureGroup<
  BuildInput & { rewards: NamedNumbers },
  BuildResult & { rewards: NamedNumbers }
> = {
  read: (reader, entry) => ({
    ...readBuildInput(reader, { schematicId: entry.id, placements: {} }, []),
    rewards: reader.read(entry, schematics, ['baseRewards']).baseRewards,
  }),
  run: (input) => ({ ...evaluateBuild(input), rewards: input.rewards }),
  figures: [
    ...runTotals,
    {
      name: 'reward',
      label: 'base reward',
      items: ({ rewards }) => Object.keys(rewards),
      value: ({ rewards }, name) => ({ value: getOwn(rewards, name) ?? null }),
      describe: (name) => `base reward ${name}`,
    },
  ],
};

export const buildSubject = subjectForm(
  { build: 'A saved build' },
  'A figure of a saved build.',
  {
    buildId: reference('Build', undefined, 'builds'),
    figure: worded('Which', 'As in its preview.', wordsOf(buildTotals)),
  },
  ({ buildId, figure }) => ({ kind: 'builds', id: buildId, figure }),
);
