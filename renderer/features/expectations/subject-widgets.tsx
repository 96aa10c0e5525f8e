import type { ReactElement } from 'react';
import { valueAt } from '../../../schemas/base/json-value';
import type { Handle } from '../../../shared/core/store/draft';
import { PickerField } from '../../forms/fields/PickerField';
import { GenericField } from '../../forms/FieldView';
import { asText, useForm, type FieldProps, type Widgets } from '../../forms/parts/form';
import { currentWorkspace } from '../../state/app-state';
import { useSelected } from '../../state/live';
import { figureChoices, figureTitle, kindChoices } from './figure-choices';

/** A field beside the one being drawn, which the form would not draw it again for. */
function useSubjectText(handle: Handle, key: string): string {
  return useSelected(({ project }) => asText(valueAt(project.catalog.get(handle)?.value, ['subject', key])));
}

/** Another kind has other records and figures, so choosing one empties both boxes. */
function KindField(props: FieldProps): ReactElement {
  const form = useForm();
  const name = asText(props.value);
  const plural = useSelected(({ project }) => project.settings.registry.get(name)?.plural);
  const choose = (kind: string): void => {
    if (kind !== name) form.reshape(props.path, (subject) => ({ ...subject, kind, recordId: '', name: '' }));
  };
  return (
    <PickerField
      of={props}
      text={plural ?? name}
      suggestions={() => kindChoices(currentWorkspace().project)}
      onPick={choose}
    />
  );
}

function RecordField(props: FieldProps): ReactElement {
  const { field } = props;
  const kind = useSubjectText(useForm().handle, 'kind');
  return <GenericField {...props} field={field.type === 'reference' ? { ...field, kind } : field} />;
}

/** It takes any text, since a figure that the record lacks just now can still be expected. */
function FigureField(props: FieldProps): ReactElement {
  const form = useForm();
  const kind = useSubjectText(form.handle, 'kind');
  const recordId = useSubjectText(form.handle, 'recordId');
  const name = asText(props.value);
  const title = useSelected(({ project }) => figureTitle(project, kind, name));
  return (
    <PickerField
      of={{ ...props, field: { ...props.field, label: 'Figure' } }}
      open
      text={title ?? name}

      helperText={recordId === '' ? 'Choose the record first.' : title && name}
      suggestions={() => figureChoices(currentWorkspace().project, kind, recordId)}
      onPick={(picked) => form.set(props.path, picked)}
    />
  );
}

/** A boss's stat and reward have a `name` too, which is a vocabulary value. */
function NameField(props: FieldProps): ReactElement {
  return props.field.type === 'text' ? <FigureField {...props} /> : <GenericField {...props} />;
}

/** For "Any figure", where each box offers what the one before it allows. */
export const subjectWidgets: Widgets = {
  'subject.kind': KindField,
  'subject.recordId': RecordField,
  'subject.name': NameField,
};
