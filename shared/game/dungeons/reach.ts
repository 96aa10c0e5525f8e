import { affixes } from '../../../schemas/kinds/affixes';
import { synergies } from '../../../schemas/kinds/synergies';
import { getOrCreate } from '../../base/maps';
import { memoizeWeak } from '../../base/memoize-weak';
import { derived } from '../../core/project/derived';
import { validFields, type Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import {
  amplifierFor,
  AXES,
  brief,
  describeWhere,
  effectsOf,
  matches,
  type AffixEffect,
  type Clause,
  type Monster,
} from '../../rules';
import { groupedBy } from '../../rules/grouping';
import { pluralize } from '../../base/wording';
import { profileKey, rosterOf, type Profile } from './roster';

type Neutral = readonly string[];

/** Whether a monster can count towards a clause, by rules S1 and S2. */
export function qualifies(monster: Profile, clause: Clause, neutral: Neutral): boolean {
  if (clause.test === 'count' || clause.test === 'all') return matches(monster as Monster, clause.where);
  return clause.test === 'distinct' || clause.axis !== 'element' || !neutral.includes(monster.element);
}

/** A clause about every slot shuts out the monsters that fail it. */
function isAdmitted(monster: Profile, trigger: readonly Clause[], neutral: Neutral): boolean {
  return trigger.every(
    (clause) => clause.test === 'count' || clause.test === 'shared' || qualifies(monster, clause, neutral),
  );
}

export function canTakePart(monster: Profile, trigger: readonly Clause[], neutral: Neutral): boolean {
  return (
    isAdmitted(monster, trigger, neutral) && trigger.some((clause) => qualifies(monster, clause, neutral))
  );
}

export interface ClauseReach<Member> {
  clause: Clause;
  monsters: Member[];
  /** Why no build from this roster can satisfy it. */
  obstacle?: string;
}

function obstacleTo(
  clause: Clause,
  matching: readonly Profile[],
  admitted: readonly Profile[],
): string | undefined {
  const opening = 'No monster in the roster can satisfy this clause';
  if (matching.length === 0)
    return 'where' in clause ? `${opening}: there is no ${describeWhere(clause.where)}.` : `${opening}.`;
  if (admitted.length === 0) return `${opening}: another clause shuts out every one that matches.`;
  // One monster may fill several slots, so only a demand for variety can outrun the roster.
  if (clause.test !== 'distinct') return undefined;
  const variety = new Set(admitted.map((monster) => monster[clause.axis])).size;
  return variety < clause.min
    ? `The roster cannot satisfy this clause: it offers ${pluralize(variety, `${clause.axis} value`)} of the ${brief(clause.min)} needed.`
    : undefined;
}

export function reachOf<Member extends Profile>(
  trigger: readonly Clause[],
  roster: readonly Member[],
  neutral: Neutral,
): ClauseReach<Member>[] {
  return trigger.map((clause) => {
    const matching = roster.filter((monster) => qualifies(monster, clause, neutral));
    const monsters = matching.filter((monster) => isAdmitted(monster, trigger, neutral));
    return { clause, monsters, obstacle: obstacleTo(clause, matching, monsters) };
  });
}

/** S4: every tag that the synergy could have in some build. */
const possibleTags = memoizeWeak((reach: readonly ClauseReach<Profile>[]): string[] =>
  reach.flatMap(({ clause, monsters }) => {
    if (clause.test === 'distinct') return [];
    const axes = 'where' in clause ? AXES.filter((axis) => clause.where[axis]) : [clause.axis];
    return axes.flatMap((axis) =>
      Array.from(new Set(monsters.map((monster) => monster[axis])), (value) => `${axis}:${value}`),
    );
  }),
);

export function affixEffectsOf(entry: Entry | undefined): AffixEffect[] {
  const affix = validFields(entry, affixes, 'effect');
  return affix ? effectsOf([affix]) : [];
}

/** Every synergy is tried against the whole roster, so that is done once for each, and without twins. */
const trialsOn = derived((project) => ({
  profiles: groupedBy(rosterOf(project), profileKey).map(([first]) => first),
  tags: new Map<string, string[]>(),
}));

/** The synergies that an effect can amplify in some build. */
export function amplifiedBy(project: Project, effect: AffixEffect): ReturnType<typeof triggersOf> {
  const { profiles, tags } = trialsOn(project);
  const { neutralElements } = project.settings.rules;
  return triggersOf(project).filter(({ trigger }) => {
    const key = JSON.stringify([trigger, neutralElements]);
    const possible = getOrCreate(tags, key, () => possibleTags(reachOf(trigger, profiles, neutralElements)));
    return amplifierFor(possible, [effect]) !== undefined;
  });
}

export function amplifiersOf({ catalog }: Project, reach: readonly ClauseReach<Profile>[]): AffixEffect[] {
  const tags = possibleTags(reach);
  return catalog
    .all(affixes.name)
    .flatMap(affixEffectsOf)
    .filter((effect) => amplifierFor(tags, [effect]))
    .toSorted((a, b) => b.value - a.value);
}

/** The synergies whose trigger can be read. */
export function triggersOf({ catalog }: Project): { entry: Entry; trigger: readonly Clause[] }[] {
  return catalog.all(synergies.name).flatMap((entry) => {
    const trigger = validFields(entry, synergies, 'trigger')?.trigger;
    return trigger ? [{ entry, trigger }] : [];
  });
}
