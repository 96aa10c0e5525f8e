import type { EvolutionOutcome } from '../../../shared/rules';
import { formatNumber } from '../../ui/format';

export const OUTCOME_FIGURES = [
  { figure: 'bondReadyAt', label: 'Bond ready' },
  { figure: 'gateOpenAt', label: 'Gate open' },
  { figure: 'evolvedAt', label: 'Evolved' },
  { figure: 'wastedBond', label: 'Wasted' },
  { figure: 'shortBy', label: 'Short by' },
] as const;

export function outcomeText(
  outcome: EvolutionOutcome,
  figure: (typeof OUTCOME_FIGURES)[number]['figure'],
): string {
  const value = outcome[figure];
  if (value === null) return 'never';
  if (figure === 'wastedBond' || figure === 'shortBy') return formatNumber(value);
  return value === 0 ? 'no gate' : `battle ${formatNumber(value)}`;
}
