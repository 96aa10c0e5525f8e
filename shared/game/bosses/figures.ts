import { number, reference, term } from '../../../schemas/fields';
import { getOwn } from '../../../schemas/base/json-value';
import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { limits } from '../../../schemas/base/limits';
import { subjectForm } from '../../tools/expectations/subject-forms';
import { readBoss } from './read';
import { validFields } from '../../core/project/entry';
import type { FigureDefinition, FigureGroup } from '../../core/project/figure-group';
import { scaleBoss, type Boss, type BossLevel, type NamedNumbers, type Rules } from '../../rules';

type WholeBoss = Boss & { bonus: NamedNumbers };

function unlockLevel({ abilities, maxPowerLevel }: Boss, id: string): number | null {
  const levels = abilities
    .filter((each) => each.id === id)
    .map(({ unlocksAt }) => Math.max(1, Math.ceil(unlocksAt)));
  const first = Math.min(...levels);
  return first <= maxPowerLevel ? first : null;
}

/** The figures that are the same at every level. */
export const bossFigures: FigureGroup<WholeBoss, WholeBoss> = {
  read: (reader, entry) => ({
    ...readBoss(reader, entry),
    bonus: validFields(entry, genusLoci, 'firstClearBonus')?.firstClearBonus ?? {},
  }),
  run: (boss) => boss,
  figures: [
    {
      name: 'maxPowerLevel',
      label: 'highest level',
      value: ({ maxPowerLevel }) => ({ value: maxPowerLevel }),
    },
    {
      name: 'ability',
      label: 'ability',
      items: ({ abilities }) => abilities.map(({ id }) => id),
      value: (boss, id) => ({ value: unlockLevel(boss, id) }),
      describe: (id, catalog) => `level that unlocks ${catalog.titleOf('abilities', id)}`,
    },
    {
      name: 'firstClear',
      label: 'first-clear bonus',
      items: ({ bonus }) => Object.keys(bonus),
      value: ({ bonus }, name) => ({ value: getOwn(bonus, name) ?? null }),
      describe: (name) => `first-clear ${name}`,
    },
  ],
};

const named = (name: string, key: 'stats' | 'rewards'): FigureDefinition<BossLevel> => ({
  name,
  label: name,
  items: (level) => Object.keys(level[key]),
  value: (level, item) => getOwn(level[key], item),
});

export const levelFigures: FigureGroup<{ boss: Boss; level: number; rules: Rules }, BossLevel> = {
  parameter: {
    key: 'level',
    separator: '@',
    choices: (reader, entry) =>
      Array.from({ length: readBoss(reader, entry).maxPowerLevel }, (_, at) => at + 1),
    describe: (level) => `at level ${level}`,
  },
  read: (reader, entry, { level }) => ({
    boss: readBoss(reader, entry),
    level: Number(level),
    rules: reader.rules('bossStatRounding'),
  }),
  run: ({ boss, level, rules }) => scaleBoss(boss, level, rules),
  figures: [
    named('stat', 'stats'),
    named('reward', 'rewards'),
    { name: 'recommendedPower', label: 'recommended power', value: (level) => level.recommendedPower },
  ],
};

const bossId = reference('Boss', undefined, genusLoci.name);
const level = number('Level', undefined, { integer: true, min: 1, max: limits.powerLevels });

export const bossSubjects = [
  subjectForm(
    { bossStat: "A boss's stat" },
    "A boss's stat at one level.",
    { bossId, level, name: term('Stat', undefined, 'stats') },
    (subject) => ({ kind: genusLoci.name, id: subject.bossId, figure: 'stat', item: subject.name }),
  ),
  subjectForm(
    { bossReward: "A boss's reward" },
    "A boss's currency reward at one level.",
    { bossId, level, name: term('Currency', undefined, 'currencies') },
    (subject) => ({ kind: genusLoci.name, id: subject.bossId, figure: 'reward', item: subject.name }),
  ),
  subjectForm(
    { bossPower: 'Recommended power' },
    "A boss's recommended power at one level.",
    { bossId, level },
    (subject) => ({ kind: genusLoci.name, id: subject.bossId, figure: 'recommendedPower' }),
  ),
];
