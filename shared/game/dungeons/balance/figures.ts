/** The figures that take the solver. */
import { choice, list, reference, worded } from '../../../../schemas/fields';
import type { JsonObject } from '../../../../schemas/base/json-value';
import { monsters } from '../../../../schemas/kinds/monsters';
import { schematics } from '../../../../schemas/kinds/schematics';
import { TIERS } from '../../../../schemas/kinds/synergies';
import { project as settingsKind } from '../../../../schemas/settings/project';
import { synergyTotals } from '../figures';
import { subjectForm, wordsOf } from '../../../tools/expectations/subject-forms';
import { Failure } from '../../../base/failure';
import type { Reader } from '../../../core/project/reader';
import type { FigureDefinition, FigureGroup, FigureValue } from '../../../core/project/figure-group';
import { AXES, type BuildResult, type Monster, type Tier } from '../../../rules';
import { capitalize, formatList, quoted } from '../../../base/wording';
import { TimeBudget } from '../solver/budget';
import { readDungeons, type Dungeons } from '../solver/dungeons';
import { Explorer } from './reach';
import { solve } from './solve';

interface SolverInput {
  dungeons: Dungeons;
  tiers?: Tier[];
}

type BestBuild = Pick<BuildResult, 'raw' | 'effective'>;
type Listed = readonly { id: string; reason: string }[];

/** The tiers that the arguments name. Undefined means every tier. */
const tiersIn = ({ tiers }: JsonObject): Tier[] | undefined =>
  Array.isArray(tiers) && tiers.length > 0 ? (tiers as Tier[]) : undefined;

const PROFILE = [...AXES, 'tags'] as const;

/** One nameless monster for each distinct profile, so that editing an id or a power does not rerun the solver. */
function readProfiles(reader: Reader): Monster[] {
  return reader.project.catalog.distinct(monsters.name, PROFILE).map((entry, at) => {
    const { type, family, element, biome, tags } = reader.read(entry, monsters, PROFILE);
    return { id: String(at), type, family, element, biome, basePower: 0, tags };
  });
}

function readInput(reader: Reader, tiers?: Tier[], schematicId?: string): SolverInput {
  const scope = { schematicId, needsTiers: tiers !== undefined, readRoster: readProfiles };
  return { tiers, dungeons: readDungeons(reader, scope) };
}

const bestName = (total: string): string => `best${capitalize(total)}`;

const best = (total: FigureDefinition<BestBuild>): FigureDefinition<BestBuild> => ({
  ...total,
  name: bestName(total.name),
  label: `best ${total.label}`,
  describe(_item, _catalog, args) {
    const tiers = tiersIn(args);
    return `best ${total.label}${tiers ? ` from ${formatList(tiers, 'and')} synergies` : ''}`;
  },
});

export const bestRaw = best(synergyTotals[0]);

export const bestBuildFigures: FigureGroup<SolverInput, BestBuild> = {
  read: (reader, { id }, args) => readInput(reader, tiersIn(args), id),
  solve({ dungeons, tiers }, highs, seconds) {
    const [schematic] = dungeons.schematics;
    const solution = schematic && solve(highs, dungeons, schematic, { tiers, seconds, ties: 'any' });
    if (solution?.proved === false) throw new Failure(`The best build was not proved in ${seconds} s.`);
    if (!solution?.build) throw new Failure(`${quoted(schematic?.id ?? '')} has no legal build.`);
    return solution.build;
  },
  figures: [bestRaw, best(synergyTotals[1])],
};

function countOf(records: Listed): FigureValue {
  const detail = records.map(({ id, reason }) => `${quoted(id)}: ${reason}`).join(' ');
  return { value: records.length, detail: detail || undefined };
}

const unreachable: FigureGroup<SolverInput, Listed> = {
  read: (reader, _entry, args) => readInput(reader, tiersIn(args)),
  solve({ dungeons, tiers }, highs, seconds) {
    const [explorer, budget] = [new Explorer(highs, dungeons), new TimeBudget(seconds)];
    const reaches = dungeons.synergies
      .filter(({ tier }) => !tiers || (tier && tiers.includes(tier)))
      .map((synergy) => explorer.reach(synergy, budget));
    const undecided = reaches.filter(({ state }) => state === 'undecided').map(({ id }) => quoted(id));
    if (undecided.length > 0)
      throw new Failure(`${formatList(undecided, 'and')} could not be settled in ${seconds} s.`);
    return reaches.filter((reach) => reach.state === 'unreachable');
  },
  figures: [
    {
      name: 'unreachable',
      label: 'unreachable synergies',
      value: countOf,
      describe: (_item, _catalog, args) =>
        ['unreachable', formatList(tiersIn(args) ?? [], 'and'), 'synergies'].filter(Boolean).join(' '),
    },
  ],
};

const unfillable: FigureGroup<SolverInput, Listed> = {
  read: (reader) => readInput(reader),
  solve: ({ dungeons }, highs) => new Explorer(highs, dungeons).unfillable,
  figures: [{ name: 'unfillable', label: 'schematics that cannot be filled', value: countOf }],
};

/** Counts over the whole project, which are figures of its settings. */
export const projectFigures = [unreachable, unfillable];

const tiers = list('Tiers', 'Empty means every tier.', choice('Tier', 'Of synergies.', TIERS)).optional();
const ofProject = ({ of }: { of: string }): { kind: string; id: string; figure: string } => ({
  kind: settingsKind.name,
  id: settingsKind.name,
  figure: of,
});

export const solverSubjects = [
  subjectForm(
    { bestBuild: 'The best build' },
    "The total of a schematic's best legal build.",
    {
      schematicId: reference('Schematic', undefined, schematics.name),
      figure: worded('Which', 'Of the build with the highest raw total.', wordsOf(synergyTotals)),
      tiers,
    },
    ({ schematicId, figure }) => ({ kind: schematics.name, id: schematicId, figure: bestName(figure) }),
  ),
  subjectForm(
    { unreachable: 'Unreachable synergies' },
    'How many synergies no legal build can trigger.',
    { tiers },
    ofProject,
  ),
  subjectForm(
    { unfillable: 'Unfillable schematics' },
    'How many schematics have no legal build.',
    {},
    ofProject,
  ),
];
