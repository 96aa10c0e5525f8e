import { TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { OWN_FIELDS, OWN_KINDS } from '../../../schemas/settings/declarations';
import { FieldFrame } from '../../forms/parts/FieldFrame';
import { FieldView, GenericField } from '../../forms/FieldView';
import { asText, hasError, useForm, type FieldProps, type Widgets } from '../../forms/parts/form';
import { NestedField } from '../../forms/parts/nested';

/** Hands its text over when it is left, since each change to a declaration checks every record of the kind again. */
function SettledText(props: FieldProps): ReactElement {
  const { field, value, path, problems } = props;
  const form = useForm();
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    const text = typed?.trim();
    if (text !== undefined) form.set(path, text === '' && field.optional ? undefined : text);
    setTyped(undefined);
  };
  const whileTyping = typed === undefined ? undefined : '';
  return (
    <FieldFrame {...props} problems={typed === undefined ? problems : []}>
      <TextField
        label={field.label}
        value={typed ?? asText(value)}
        error={typed === undefined && hasError(problems)}
        data-own-undo={whileTyping}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={({ key }) => (key === 'Enter' ? commit() : key === 'Escape' && setTyped(undefined))}
        slotProps={{ htmlInput: { autoComplete: 'off', 'data-commits-on-blur': whileTyping } }}
      />
    </FieldFrame>
  );
}

function DeclarationPart(props: FieldProps): ReactElement {
  return props.field.type === 'text' ? <SettledText {...props} /> : <FieldView {...props} />;
}

/** Any part of the declarations, with every text box in it a settled one. */
export function Declarations(props: FieldProps): ReactElement {
  return (
    <NestedField value={DeclarationPart}>
      {props.field.type === 'text' ? <SettledText {...props} /> : <GenericField {...props} />}
    </NestedField>
  );
}

export const settingsWidgets: Widgets = { [OWN_FIELDS]: Declarations, [OWN_KINDS]: Declarations };
