import type { ValueOf } from '../../schemas/kind';
import type { expectations } from '../../schemas/kinds/expectations';
import type { Project } from '../project/project';
import { listed } from '../wording';

/** The figure that an expectation is about: a pin, or something that takes the solver. */
export type Subject = ValueOf<typeof expectations>['subject'];

export const figureNames = {
  raw: 'raw total',
  effective: 'effective total',
  power: 'power',
  duration: 'duration',
  lootBonus: 'loot bonus',
  xpBonus: 'XP bonus',
  evolvedAt: 'battle of evolution',
  bondReadyAt: 'battle when bond is ready',
  gateOpenAt: 'battle when the gate opens',
  wastedBond: 'wasted bond',
  shortBy: 'bond still missing',
} as const;

/** Such as "Valinar: hp at level 20". */
export function describeSubject(project: Project, subject: Subject): string {
  const title = (kind: string, id: string): string => project.catalog.titleOf(kind, id);
  switch (subject.of) {
    case 'build':
      return `${title('builds', subject.buildId)}: ${figureNames[subject.figure]}`;
    case 'bossStat':
    case 'bossReward':
      return `${title('genus-loci', subject.bossId)}: ${subject.name} at level ${subject.level}`;
    case 'bossPower':
      return `${title('genus-loci', subject.bossId)}: recommended power at level ${subject.level}`;
    case 'evolution':
      return `${subject.evolutionId}: ${figureNames[subject.figure]} (${title('play-profiles', subject.profileId)})`;
    case 'bestBuild': {
      const knowing = subject.tiers?.length ? ` from ${listed(subject.tiers, 'and')} synergies` : '';
      return `${title('schematics', subject.schematicId)}: best ${figureNames[subject.figure]}${knowing}`;
    }
    case 'unreachable':
      return `Unreachable ${subject.tiers?.length ? `${listed(subject.tiers, 'and')} ` : ''}synergies`;
    case 'unfillable':
      return 'Schematics that cannot be filled';
  }
}

const [USUAL_PLACES, MOST_PLACES] = [4, 15];

export function describeValue(value: number | null, places = USUAL_PLACES): string {
  return value === null ? 'never' : value.toLocaleString('en-US', { maximumFractionDigits: places });
}

/** The decimal places that it takes for two unequal numbers not to read the same. */
export function placesToTell(a: number, b: number, least = USUAL_PLACES): number {
  let places = least;
  while (places < MOST_PLACES && describeValue(a, places) === describeValue(b, places)) places++;
  return places;
}

export function describeRange({ min, max }: { min?: number; max?: number }): string {
  const [low, high] = [min, max].map((limit) => limit !== undefined && describeValue(limit, MOST_PLACES));
  if (!low) return high ? `at most ${high}` : 'anything';
  if (!high) return `at least ${low}`;
  return min === max ? `exactly ${low}` : `${low} to ${high}`;
}
