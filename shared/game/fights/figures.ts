/** A fight's win rate and length, as figures of its boss. */
import { limits } from '../../../schemas/base/limits';
import { number, reference, worded } from '../../../schemas/fields';
import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { parties } from '../../../schemas/kinds/parties';
import { pluralize, quoted } from '../../base/wording';
import type { FigureGroup } from '../../core/project/figure-group';
import { brief } from '../../rules';
import { simulateFights, type FightResult } from '../../rules/fight';
import type { FightSetup } from '../../rules/fight-setup';
import { subjectForm } from '../../tools/expectations/subject-forms';
import { readFight, type FightChoice } from './read';

export type FightFigure = 'winRate' | 'rounds';

/** What follows a figure's name: `company@10`, or with a party level `company@10/12`. */
function writeChoice({ partyId, level, partyLevel }: Omit<FightChoice, 'bossId'>): string {
  return `${partyId}@${level}${partyLevel === undefined ? '' : `/${partyLevel}`}`;
}

function readChoice(text: unknown): Omit<FightChoice, 'bossId'> | undefined {
  const [, partyId, level, partyLevel] = /^(.+)@(\d{1,4})(?:\/([1-9]\d{0,3}))?$/.exec(String(text)) ?? [];
  if (partyId === undefined) return undefined;
  return {
    partyId,
    level: Number(level),
    partyLevel: partyLevel === undefined ? undefined : Number(partyLevel),
  };
}

function detailOf({ runs, notSimulated }: FightResult, range = ''): string {
  const gaps = notSimulated.length > 0 ? ` Not simulated: ${notSimulated.join('; ')}.` : '';
  return `It is estimated from ${pluralize(runs, 'simulated fight')}${range}.${gaps}`;
}

export const fightFigures: FigureGroup<FightSetup, FightResult> = {
  parameter: {
    key: 'fight',
    separator: ':',
    isOpen: true,
    choices: () => [],
    describe(text, catalog) {
      const choice = readChoice(text);
      if (!choice) return `in ${quoted(text)}`;
      const at = choice.partyLevel === undefined ? '' : ` (level ${choice.partyLevel})`;
      return `of ${catalog.titleOf(parties.name, choice.partyId)}${at} against level ${choice.level}`;
    },
  },
  read: (reader, entry, { fight }) =>
    readFight(reader, {
      bossId: entry.id,
      ...(readChoice(fight) ??
        reader.stop('A fight is named by its party and level, as in `winRate:company@10`.')),
    }),
  solve: (setup) => simulateFights(setup),
  figures: [
    {
      name: 'winRate',
      label: 'win rate',
      value: (result) => ({
        value: result.winRate,
        detail: detailOf(result, ` (95%: ${result.interval.map(brief).join(' to ')})`),
      }),
    },
    {
      name: 'rounds',
      label: 'mean length',
      unit: 'rounds',
      value: (result) => ({ value: result.rounds, detail: detailOf(result) }),
    },
  ],
};

const level = { integer: true, min: 1, max: limits.powerLevels };

export const fightSubject = subjectForm(
  { fight: 'A fight' },
  'What 2,000 simulated fights from seed 1 come to.',
  {
    bossId: reference('Boss', undefined, genusLoci.name),
    level: number('Level', undefined, level),
    partyId: reference('Party', undefined, parties.name),
    partyLevel: number('Party level', "Empty means the party's own.", level).optional(),
    figure: worded('Figure', 'A win rate runs from 0 to 1.', {
      winRate: 'Win rate',
      rounds: 'Mean length in rounds',
    }),
  },
  (subject) => ({
    kind: genusLoci.name,
    id: subject.bossId,
    figure: subject.figure,
    args: { fight: writeChoice(subject) },
  }),
);
