import { evolutionTimings } from '../../../shared/game/djinn/figures';
import type { EvolutionOutcome } from '../../../shared/rules';
import { capitalize } from '../../../shared/base/wording';
import { formatNumber } from '../../ui/format';

export const OUTCOME_FIGURES = evolutionTimings.map(({ name, label }) => ({
  figure: name,
  label: capitalize(label),
}));

export function outcomeText(
  outcome: EvolutionOutcome,
  figure: (typeof OUTCOME_FIGURES)[number]['figure'],
): string {
  const value = outcome[figure];
  if (value === null) return 'never';
  if (!evolutionTimings.find(({ name }) => name === figure)?.absent) return formatNumber(value);
  return value === 0 ? 'no gate' : `battle ${formatNumber(value)}`;
}
