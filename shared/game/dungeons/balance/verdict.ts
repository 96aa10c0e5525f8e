import { monsters } from '../../../../schemas/kinds/monsters';
import { synergies, TIERS } from '../../../../schemas/kinds/synergies';
import { formatList } from '../../../base/wording';
import type { Solution, SolveOptions } from './solve';
import { describeValue } from '../../../core/figures/amounts';

type TitleOf = (kind: string, id: string) => string;

/** One phrase for each option that narrows the search. */
function termsOf(options: SolveOptions, titleOf: TitleOf, labelOf: (value: string) => string): string[] {
  const { tiers = TIERS, effectType, pinned = {}, banned = [], required = [] } = options;
  const titles = (kind: string, ids: readonly string[]): string =>
    formatList(
      [...new Set(ids)].map((id) => titleOf(kind, id)),
      'and',
    );
  const counted = TIERS.filter((tier) => tiers.includes(tier));
  const pins = Object.entries(pinned).map(
    ([slotId, id]) => `${titleOf(monsters.name, id)} in ${labelOf(slotId)}`,
  );
  const isPinnedToo = Object.values(pinned).some((id) => banned.includes(id));
  return [
    counted.length === 0 && 'counting no synergies',
    counted.length > 0 &&
      counted.length < TIERS.length &&
      `counting only ${formatList(counted, 'and')} synergies`,
    effectType !== undefined && `counting only ${labelOf(effectType)} effects`,
    pins.length > 0 && `keeping ${formatList(pins, 'and')}`,
    banned.length > 0 &&
      `leaving ${titles(monsters.name, banned)} out${isPinnedToo ? ' of the other slots' : ''}`,
    required.length > 0 && `requiring ${titles(synergies.name, required)}`,
  ].filter((term) => term !== false);
}

/** What a search has shown, and under which options, so that a narrow proof is never read as a general one. */
export function verdictOf(
  { build, bound, proved }: Solution,
  options: SolveOptions,
  titleOf: TitleOf,
  labelOf = (value: string): string => value,
): string {
  const terms = termsOf(options, titleOf, labelOf);
  const scope = terms.length > 0 ? `, ${terms.join('; ')}` : '';
  if (!build) return proved ? `There is no legal build${scope}.` : `No build has been found yet${scope}.`;
  return proved
    ? `Proved: no legal build has a higher raw total${scope}.`
    : `The best so far, not proved. No build is above ${describeValue(bound)}%${scope}.`;
}
