import { buildTotals } from '../../../../shared/game/dungeons/figures';
import { capitalize } from '../../../../shared/base/wording';
import { unitSuffix } from '../../../ui/format';

/** A build's headline figures, as tiles and tables show them. */
export const HEADLINES = buildTotals.map(({ name, label, unit }) => ({
  figure: name,
  title: capitalize(label),
  unit: unitSuffix(unit),
}));
