import { getOwn } from '../../../../schemas/base/json-value';
import { memoizeWeak } from '../../../base/memoize-weak';
import {
  AXES,
  byCodeUnit,
  slotFaults,
  weightOf,
  type AffixEffect,
  type Monster,
  type Slot,
} from '../../../rules';
import { groupedBy } from '../../../rules/grouping';

export type Fit = 'fits' | 'wildcard' | 'barred';

/** Monsters that no synergy and no slot can tell apart. */
export interface Candidate {
  /** Its place in the order of `name`, which no edit to an id or a power can change. */
  index: number;
  /** All that a search can know of it. */
  name: string;
  /** The strongest of them, which is the one that the solver places. */
  monster: Monster;
  /** Strongest first. */
  monsters: Monster[];
  /** The place of its strongest among all monsters, from 0. */
  rank: number;
  weight: number;
  /** One for each slot. */
  fits: Fit[];
}

export interface Restrictions {
  /** Monster ids by slot id. A pin outranks a ban, in its own slot only. */
  pinned?: Readonly<Record<string, string>>;
  banned?: readonly string[];
}

/** Who may stand where. */
export interface Admission extends Restrictions {
  slots: readonly Slot[];
  hasWildcards: boolean;
}

/** The monsters, strongest first, each with its values on the axes and its tags as text. */
const ranked = memoizeWeak((monsters: readonly Monster[]) =>
  monsters
    .toSorted((a, b) => b.basePower - a.basePower)
    .map((monster, rank) => {
      const axes = JSON.stringify(AXES.map((axis) => monster[axis]));
      return { monster, rank, axes, profile: axes + JSON.stringify(monster.tags ?? []) };
    }),
);

export function fitOf({ pinned, banned, hasWildcards }: Admission, slot: Slot, monster: Monster): Fit {
  const pin = getOwn(pinned, slot.id);
  if (pin === undefined ? banned?.includes(monster.id) : pin !== monster.id) return 'barred';
  const faults = slotFaults(slot, monster);
  if (faults.length === 0) return 'fits';
  return hasWildcards && faults.every(({ rule }) => rule === 'type') ? 'wildcard' : 'barred';
}

export function candidatesOf(
  monsters: readonly Monster[],
  admission: Admission,
  effects: readonly AffixEffect[],
): Candidate[] {
  const named = new Set([...Object.values(admission.pinned ?? {}), ...(admission.banned ?? [])]);
  const usable = groupedBy(ranked(monsters), ({ monster, profile }) =>
    named.has(monster.id) ? monster : profile,
  )
    .map((alike) => {
      const [{ monster, axes }] = alike;
      const fits = admission.slots.map((slot) => fitOf(admission, slot, monster));
      return { alike, fits, name: fits.reduce((name, fit) => name + fit.charAt(0), axes) };
    })
    .filter(({ fits }) => fits.some((fit) => fit !== 'barred'));
  return groupedBy(usable, ({ name }) => name)
    .sort(([a], [b]) => byCodeUnit(a.name, b.name))
    .map((group, index) => {
      const [{ alike, fits, name }] = group;
      const [{ monster, rank }] = alike;
      const all =
        group.length === 1 ? alike : group.flatMap((each) => each.alike).sort((a, b) => a.rank - b.rank);
      const weight = weightOf(monster, effects);
      return { index, name, monster, monsters: all.map((each) => each.monster), rank, weight, fits };
    });
}
