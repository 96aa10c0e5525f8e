import type { ReactElement } from 'react';
import { withoutUnused } from '../../../../schemas/fields/unused';
import { fieldAt } from '../../../../schemas/fields/walk';
import { isObject, valueAt } from '../../../../schemas/base/json-value';
import { patchText } from '../../../../shared/base/json/patch';
import { suggestionsFor } from '../../../../shared/core/project/terms';
import { FieldFrame } from '../../../forms/parts/FieldFrame';
import { asText, hasError, helpFor, useForm, type FieldProps, type Widgets } from '../../../forms/parts/form';
import { currentWorkspace } from '../../../state/app-state';
import { Picker } from '../../../ui/Picker';

/** Stores a type only once it is chosen, or `xp` on the way to `xpBonus` would cost the effect its target. */
function EffectTypeField(props: FieldProps): ReactElement {
  const form = useForm();
  const choose = (type: string): void => {
    const path = props.path.slice(0, -1);
    const kind = currentWorkspace().project.catalog.get(form.handle)?.kind;
    const group = kind && fieldAt(kind.field, form.record, path);
    const effect = valueAt(form.record, path);
    if (group?.type !== 'group' || !isObject(effect) || effect.type === type) return;
    const next = withoutUnused(group, { ...effect, type });
    form.change('Change', props.path, (text) => patchText(text, effect, next, path));
  };
  return (
    <FieldFrame {...props}>
      <Picker
        open
        label={props.field.label}
        text={asText(props.value)}
        error={hasError(props.problems)}
        helperText={helpFor(props)}
        suggestions={() => suggestionsFor(currentWorkspace().project, props.field)}
        onPick={choose}
      />
    </FieldFrame>
  );
}

/** For a list of `effects`: choosing a type drops the fields that it has no use for. */
export const effectWidgets: Widgets = { 'effects.*.type': EffectTypeField };
