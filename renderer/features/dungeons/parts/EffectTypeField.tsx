import type { ReactElement } from 'react';
import { withoutUnused } from '../../../../schemas/fields/unused';
import { fieldAt } from '../../../../schemas/fields/walk';
import { choicesFor } from '../../../../shared/tools/words/field-words';
import { PickerField } from '../../../forms/fields/PickerField';
import { helpFor, useForm, useWords, type FieldProps, type Widgets } from '../../../forms/parts/form';
import { currentWorkspace } from '../../../state/app-state';

/** Stores a type only once it is chosen, or `xp` on the way to `xpBonus` would cost the effect its target. */
function EffectTypeField(props: FieldProps): ReactElement {
  const { field, value, path } = props;
  const form = useForm();
  const choose = (type: string): void => {
    const kind = currentWorkspace().project.catalog.get(form.handle)?.kind;
    const group = kind && fieldAt(kind.field, form.record, path.slice(0, -1));
    if (group?.type === 'group' && type !== value)
      form.reshape(path, (effect) => withoutUnused(group, { ...effect, type }));
  };
  return (
    <PickerField
      of={props}
      open
      text={useWords(field, value)}
      helperText={helpFor(props)}
      suggestions={() => choicesFor(currentWorkspace().project, field)}
      onPick={choose}
    />
  );
}

/** For a list of `effects`: choosing a type drops the fields that it has no use for. */
export const effectWidgets: Widgets = { 'effects.*.type': EffectTypeField };
