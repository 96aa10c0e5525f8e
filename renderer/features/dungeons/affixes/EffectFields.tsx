import type { ReactElement } from 'react';
import type { FieldOf } from '../../../../schemas/fields/descriptor';
import { getOwn } from '../../../../schemas/base/json-value';
import {
  conditionsFor,
  conditionTitle,
  effectForms,
  needOf,
  retyped,
} from '../../../../shared/game/dungeons/affix-choices';
import { textAt } from '../../../../shared/base/json/loose';
import { choicesFor } from '../../../../shared/tools/words/field-words';
import { PickerField } from '../../../forms/fields/PickerField';
import { GenericField } from '../../../forms/FieldView';
import { asText, useForm, useWords, type FieldProps, type Widgets } from '../../../forms/parts/form';
import { currentWorkspace } from '../../../state/app-state';
import { useSelected } from '../../../state/live';

function useEffectType(): string {
  const { handle } = useForm();
  return useSelected(({ project }) => textAt(project.catalog.get(handle)?.value, 'effect', 'type') ?? '');
}

function TypeField(props: FieldProps): ReactElement {
  const form = useForm();
  const look = getOwn(effectForms, asText(props.value));
  const words = useWords(props.field, props.value);
  return (
    <PickerField
      of={props}
      open
      text={look?.title ?? words}
      helperText={look ? 'Pick one, or type your own.' : 'Exported, but not simulated.'}
      suggestions={() =>
        choicesFor(currentWorkspace().project, props.field).map(({ value, title }) => ({
          value,
          title: getOwn(effectForms, value)?.title ?? title,
        }))
      }
      onPick={(type) => form.reshape(props.path, (effect) => retyped(effect, type))}
    />
  );
}

function ValueField(props: FieldProps): ReactElement {
  const look = getOwn(effectForms, useEffectType());
  const field = props.field as FieldOf<'number'>;
  return (
    <GenericField
      {...props}
      field={{ ...field, label: look?.valueLabel ?? field.label, unit: look?.unit, help: look?.help }}
    />
  );
}

function ConditionField(props: FieldProps): ReactElement | null {
  const form = useForm();
  const type = useEffectType();
  const need = needOf(type);
  // With no list of hero tags, the first use of one has to be typed.
  const takesNewTag = useSelected(
    ({ project }) => need === 'heroTag' && !project.settings.vocabulary.has('heroTags'),
  );
  if (need === 'none' && props.value === undefined) return null;
  if (need === undefined || need === 'none') return <GenericField {...props} />;
  const pick = (picked: string): void =>
    form.set(props.path, takesNewTag && !picked.startsWith('heroTag:') ? `heroTag:${picked}` : picked);
  return (
    <PickerField
      of={props}
      open={takesNewTag}
      text={conditionTitle(asText(props.value))}
      placeholder="Choose one"

      helperText={
        {
          axisValue: 'Which monsters.',
          axisOrValue: 'Synergies reached through this.',
          heroTag: 'The tag that a hero needs.',
        }[need]
      }
      suggestions={() => conditionsFor(currentWorkspace().project, type)}
      onPick={pick}
    />
  );
}

function TargetField(props: FieldProps): ReactElement | null {
  const type = useEffectType();
  const matters = type === 'loot' || type === 'guaranteedDrop' || needOf(type) === undefined;
  return matters || props.value !== undefined ? <GenericField {...props} /> : null;
}

/** An affix's effect shows only the fields that its type uses, in that type's own terms. */
export const affixWidgets: Widgets = {
  'effect.type': TypeField,
  'effect.value': ValueField,
  'effect.condition': ConditionField,
  'effect.target': TargetField,
};
