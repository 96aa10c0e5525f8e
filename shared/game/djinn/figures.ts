import { reference, worded } from '../../../schemas/fields';
import { djinn } from '../../../schemas/kinds/djinn';
import { evolutions } from '../../../schemas/kinds/evolutions';
import { playProfiles } from '../../../schemas/kinds/play-profiles';
import { subjectForm, wordsOf } from '../../tools/expectations/subject-forms';
import { readBondInput } from './read';
import type { FigureDefinition, FigureGroup } from '../../core/project/figure-group';
import { projectBond, type BondInput, type EvolutionOutcome } from '../../rules';
import { quoted } from '../../base/wording';
import { firstFormOf } from './chains';

type Timing = Exclude<keyof EvolutionOutcome, 'id' | 'evolution' | 'bond'>;

const timing = (
  name: Timing,
  label: string,
  absent?: string,
): FigureDefinition<EvolutionOutcome | undefined> & { name: Timing } => ({
  name,
  label,
  absent,
  value: (outcome) => ({ value: outcome?.[name] ?? null }),
});

/** In the order in which they are shown. Those that can be absent are battles, and the others amounts of bond. */
export const evolutionTimings = [
  timing('bondReadyAt', 'battle when bond is ready', 'never'),
  timing('gateOpenAt', 'battle when the gate opens', 'never'),
  timing('evolvedAt', 'battle of evolution', 'never'),
  timing('wastedBond', 'wasted bond'),
  timing('shortBy', 'bond still missing'),
];

/** The argument `djinnId` starts the projection from another form than the chain's first. */
export const evolutionFigures: FigureGroup<BondInput & { id: string }, EvolutionOutcome | undefined> = {
  parameter: {
    key: 'profileId',
    separator: ':',
    kind: playProfiles.name,
    choices: ({ project }) =>
      project.catalog.all(playProfiles.name).flatMap(({ id, kind }) => (kind.own ? [] : id)),
    describe: (id, catalog) => `(${catalog.titleOf(playProfiles.name, String(id))})`,
  },
  read(reader, entry, args) {
    const { id, sourceDjinnId } = reader.read(entry, evolutions, ['sourceDjinnId']);
    const start =
      typeof args.djinnId === 'string'
        ? reader.entry(djinn, args.djinnId).id
        : firstFormOf(reader.project, sourceDjinnId);
    const input = readBondInput(reader, start, reader.entry(playProfiles, args.profileId as string));
    if (!input.evolutions.some((each) => each.id === id))
      reader.stop(`${quoted(id)} is not in the chain from ${quoted(start)}.`);
    return { ...input, id };
  },
  run: (input) => projectBond(input).evolutions.find(({ id }) => id === input.id),
  figures: evolutionTimings,
};

export const evolutionSubject = subjectForm(
  { evolution: "An evolution's timing" },
  "An evolution's timing for one sort of player.",
  {
    djinnId: reference('Starting form', 'The Djinn that the player has at battle 1.', djinn.name),
    evolutionId: reference('Evolution', undefined, evolutions.name),
    profileId: reference('Play profile', undefined, playProfiles.name),
    figure: worded('Which', 'A battle that never comes is above every range.', wordsOf(evolutionTimings)),
  },
  ({ evolutionId, figure }) => ({ kind: evolutions.name, id: evolutionId, figure }),
);
