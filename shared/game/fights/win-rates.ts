/** Win rates are stored and compared from 0 to 1, and people read them as percentages. */
import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { describeAmount } from '../../core/figures/amounts';
import type { Amount, FigureChange } from '../../core/project/figure-group';
import { describeFigure } from '../../tools/review/effect';
import { percent } from './wording';

/** A figure's amount. Two places tell apart any two counts of 2,000 fights. */
export function amountInWords(amount: Amount, absent: string | undefined, isWinRate: boolean): string {
  return isWinRate && typeof amount === 'number' ? percent(amount, 2) : describeAmount(amount, absent);
}

/** Both sides of a figure's change. */
export function changeInWords(change: FigureChange): [before: string, after: string] {
  const { kind, figure, before, after, absent } = change;
  if (kind !== genusLoci.name || !figure.startsWith('winRate:')) return describeFigure(change);
  return [amountInWords(before, absent, true), amountInWords(after, absent, true)];
}
