import { groupsByKey } from '../../../base/maps';
import { qualifies } from '../reach';
import type { Profile } from '../roster';
import { AXES, type Axis, type Clause } from '../../../rules';
import type { NamedTerm } from './hint-wording';

/** The monsters by each of their values, so that a clause finds its own without a pass over all. */
export class RosterIndex {
  readonly #byValue = new Map<Axis, Map<string, Profile[]>>();

  constructor(roster: readonly Profile[]) {
    for (const axis of AXES) {
      const groups = groupsByKey(roster, (monster) => monster[axis]);
      this.#byValue.set(axis, groups);
    }
  }

  values(axis: Axis): Iterable<string> {
    return this.#byValue.get(axis)?.keys() ?? [];
  }

  /**
   * A clause involves what it names, any value of the axis that it compares, what all of its monsters have in
   * common (Wolves are Beasts), and the families of a type that it names.
   */
  involves(clause: Clause, { axis, value }: NamedTerm): boolean {
    if (!('where' in clause)) return clause.axis === axis;
    const { where } = clause;
    if (where[axis]) return where[axis].includes(value);
    const narrowest = (['family', 'type', 'element', 'biome'] as const).find((each) => where[each]) ?? 'type';
    const groups = (where[narrowest] ?? []).map((each) => this.#byValue.get(narrowest)?.get(each) ?? []);
    const anyMatch = (has: boolean): boolean =>
      groups.some((group) =>
        group.some((monster) => (monster[axis] === value) === has && qualifies(monster, clause, [])),
      );
    return ((axis === 'family' && where.type !== undefined) || !anyMatch(false)) && anyMatch(true);
  }
}
