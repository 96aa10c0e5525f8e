import type { ReactElement } from 'react';
import { isObject, valueAt } from '../../../schemas/base/json-value';
import { patchText } from '../../../shared/base/json/patch';
import type { Handle } from '../../../shared/core/store/draft';
import { GenericField } from '../../forms/FieldView';
import { FieldFrame } from '../../forms/parts/FieldFrame';
import { asText, hasError, useForm, type FieldProps, type Widgets } from '../../forms/parts/form';
import { currentWorkspace } from '../../state/app-state';
import { useSelected } from '../../state/live';
import { Picker } from '../../ui/Picker';
import { figureChoices, figureTitle, kindChoices } from './figure-choices';

const SUBJECT = ['subject'];

/** A field beside the one being drawn, which the form would not draw it again for. */
function useSubjectText(handle: Handle, key: string): string {
  return useSelected(({ project }) => asText(valueAt(project.catalog.get(handle)?.value, [...SUBJECT, key])));
}

/** Another kind has other records and figures, so choosing one empties both boxes. */
function KindField(props: FieldProps): ReactElement {
  const form = useForm();
  const name = asText(props.value);
  const plural = useSelected(({ project }) => project.settings.registry.get(name)?.plural);
  const choose = (kind: string): void => {
    const subject = valueAt(form.record, SUBJECT);
    if (kind === name || !isObject(subject)) return;
    const next = { ...subject, kind, recordId: '', name: '' };
    form.change('Change', props.path, (text) => patchText(text, subject, next, SUBJECT));
  };
  return (
    <FieldFrame {...props}>
      <Picker
        label={props.field.label}
        text={plural ?? name}
        error={hasError(props.problems)}
        suggestions={() => kindChoices(currentWorkspace().project)}
        onPick={choose}
      />
    </FieldFrame>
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
    <FieldFrame {...props}>
      <Picker
        open
        label="Figure"
        text={title ?? name}
        error={hasError(props.problems)}
        helperText={recordId === '' ? 'Choose the record first.' : title && name}
        suggestions={() => figureChoices(currentWorkspace().project, kind, recordId)}
        onPick={(picked) => form.set(props.path, picked)}
      />
    </FieldFrame>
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
