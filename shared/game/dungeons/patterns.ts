import { sameJson, type Json } from '../../../schemas/base/json-value';
import { countsOf } from '../../base/maps';
import type { Project } from '../../core/project/project';
import type { Axis, Clause, Tier, Where } from '../../rules';
import { triggersOf } from './reach';
import { rosterOf, valuesOn, type Profile } from './roster';

/** A pattern filled in for one project, ready to become a synergy's fields. */
export interface Pattern {
  name: string;
  about: string;
  tier: Tier;
  trigger: Clause[];
  effects: { type: string; value: number; target?: string }[];
}

type Template = Omit<Pattern, 'trigger'> & { triggers: Clause[][] };

const count = (where: Where, min = 3): Clause => ({ test: 'count', where, min });

/** Each value once, the most frequent first. */
function byFrequency(values: readonly string[]): string[] {
  return [...countsOf(values)].toSorted(([, a], [, b]) => b - a).map(([value]) => value);
}

function templates(project: Project, roster: readonly Profile[]): Template[] {
  const common = (axis: Axis): string[] =>
    byFrequency([...roster.map((monster) => monster[axis]), ...valuesOn(project, roster, axis)]).filter(
      (value) =>
        value !== '' && !(axis === 'element' && project.settings.rules.neutralElements.includes(value)),
    );
  const each = (axis: Axis, test: 'count' | 'all'): Clause[][] =>
    common(axis).map((value) => [{ test, where: { [axis]: [value] }, min: 3 }]);
  const elements = common('element');
  const pairs = (values: readonly string[]): Clause[][] =>
    values.slice(1).map((_, at) => values.slice(at, at + 2).map((value) => count({ element: [value] }, 1)));
  const crossings = byFrequency(roster.map(({ type, element }) => JSON.stringify([type, element]))).map(
    (key) => {
      const [type, element] = JSON.parse(key) as [string, string];
      return [count({ type: [type], element: [element] })];
    },
  );
  const template = (
    name: string,
    about: string,
    tier: Tier,
    value: number,
    triggers: Clause[][],
    type = 'loot',
  ): Template => ({ name, about, tier, effects: [{ type, value }], triggers });
  return [
    template('Type threshold', 'Several monsters of a type.', 'basic', 8, each('type', 'count'), 'power'),
    template('Element matching', 'Several monsters of an element.', 'basic', 10, each('element', 'count')),
    template('Biome harmony', 'Every slot from one biome.', 'basic', 10, each('biome', 'all')),
    template(
      'Family threshold',
      'Several monsters of a family.',
      'intermediate',
      15,
      each('family', 'count'),
    ),
    template('All same type', 'Every slot of one type.', 'intermediate', 20, each('type', 'all')),
    template('Element combo', 'Two elements together.', 'intermediate', 15, pairs(elements)),
    template('Type + element', 'A type in one element.', 'hidden', 25, crossings),
    template('Opposites', 'Two elements that you set at odds.', 'hidden', 30, pairs(elements.toReversed())),
    template('Full diversity', 'No type twice.', 'hidden', 20, [
      [{ test: 'distinct', axis: 'type', min: 3 }],
    ]),
  ];
}

/**
 * The nine patterns, with values from the project's own roster that no synergy uses in that way yet, and a
 * bonus inside the tier's range. With nothing to draw on, the clause is left for the author to fill in.
 */
export function patternsFor(project: Project): Pattern[] {
  const taken = triggersOf(project).map(({ trigger }) => [...trigger] as Json);
  return templates(project, rosterOf(project)).map(({ triggers, effects, ...pattern }) => {
    const { min, max } = project.settings.guidelines.bonusByTier[pattern.tier];
    const fresh = triggers.find((trigger) => !taken.some((other) => sameJson(other, trigger as Json)));
    return {
      ...pattern,
      trigger: fresh ?? triggers[0] ?? [count({})],
      effects: effects.map((effect) => ({ ...effect, value: Math.min(max, Math.max(min, effect.value)) })),
    };
  });
}
