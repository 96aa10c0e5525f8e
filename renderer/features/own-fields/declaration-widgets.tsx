import { TextField, type TextFieldProps } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { OWN_FIELDS, OWN_KINDS } from '../../../schemas/settings/declarations';
import { valueAt } from '../../../schemas/base/json-value';
import { OWN_CHECKS } from '../../../schemas/settings/own-checks';
import { FieldFrame } from '../../forms/parts/FieldFrame';
import { FieldView, GenericField } from '../../forms/FieldView';
import { asText, hasError, useForm, type FieldProps, type Widgets } from '../../forms/parts/form';
import { NestedField } from '../../forms/parts/nested';
import { FormulaBox } from './FormulaBox';
import { renameKey } from './rename-key';

/** Hands its text over when it is left, since each change to a declaration checks every record of the kind again. */
function SettledText(props: FieldProps): ReactElement {
  const { field, value, path, problems } = props;
  const form = useForm();
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    const text = typed?.trim();
    setTyped(undefined);
    if (text === undefined) return;
    if (path.at(-1) === 'key') renameKey(form, path, text);
    else form.set(path, text === '' && field.optional ? undefined : text);
  };
  const whileTyping = typed === undefined ? undefined : '';
  const box: TextFieldProps & { 'data-own-undo'?: string } = {
    label: field.label,
    error: typed === undefined && hasError(problems),
    'data-own-undo': whileTyping,
    onBlur: commit,
    onKeyDown(event) {
      if (event.key === 'Escape') setTyped(undefined);
      if (event.key !== 'Enter') return;
      // The same keystroke would otherwise go on to confirm a dialog that it opens.
      event.preventDefault();
      commit();
    },
    slotProps: { htmlInput: { autoComplete: 'off', 'data-commits-on-blur': whileTyping } },
  };
  const text = typed ?? asText(value);
  const isCheck = path.at(-1) === 'holds';
  const isFormula = isCheck || path.at(-1) === 'formula';
  const shown = typed === undefined ? problems : [];
  const kind = asText(path[0] === OWN_KINDS ? valueAt(form.record, [...path.slice(0, 2), 'name']) : path[1]);
  return (
    <FieldFrame {...props} problems={shown} wide={isFormula}>
      {isFormula ? (
        <FormulaBox
          kind={kind}
          text={text}
          isCheck={isCheck}
          ownKey={isCheck ? undefined : asText(valueAt(form.record, path.with(-1, 'key')))}
          isReported={shown.length > 0}
          onText={setTyped}
          box={box}
        />
      ) : (
        <TextField {...box} value={text} onChange={({ target }) => setTyped(target.value)} />
      )}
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

export const settingsWidgets: Widgets = {
  [OWN_FIELDS]: Declarations,
  [OWN_KINDS]: Declarations,
  [OWN_CHECKS]: Declarations,
};
