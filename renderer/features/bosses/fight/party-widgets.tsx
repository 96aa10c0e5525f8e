import type { ReactElement } from 'react';
import { FIGHT_STATS } from '../../../../shared/rules/fight-setup';
import { GenericField } from '../../../forms/FieldView';
import type { FieldProps, Widgets } from '../../../forms/parts/form';

/** A stat can be a formula, which half a row would cut. */
function WholeRow(props: FieldProps): ReactElement {
  return (
    <div style={{ gridColumn: '1 / -1' }}>
      <GenericField {...props} />
    </div>
  );
}

export const partyWidgets: Widgets = Object.fromEntries(
  FIGHT_STATS.map((stat) => [`members.*.stats.${stat}`, WholeRow]),
);
