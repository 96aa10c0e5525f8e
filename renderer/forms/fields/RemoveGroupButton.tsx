import CloseIcon from '@mui/icons-material/Close';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { FieldOf } from '../../../schemas/fields/descriptor';
import { isObject, getOwn } from '../../../schemas/base/json-value';
import { formatList } from '../../../shared/base/wording';
import { closeDialog, openDialog, useApp } from '../../state/app-state';
import { FormDialog } from '../../ui/FormDialog';
import { ToolButton } from '../../ui/ToolButton';
import { useForm, type FieldProps } from '../parts/form';

/** The × by a heading. It asks first where the heading stands over several lists or groups, which go too. */
export function RemoveGroupButton({
  field,
  value,
  path,
}: FieldProps<FieldOf<'group' | 'variants'>>): ReactElement {
  const form = useForm();
  const parts = Object.entries(isObject(value) ? value : {});
  const remove = (): void => form.set(path, undefined);
  const ask = (): void => {
    const labels = parts.map(([key]) => (field.type === 'group' && getOwn(field.fields, key)?.label) || key);
    const run = (): void => {
      remove();
      closeDialog();
      useApp.setState({ reveal: { handle: form.handle, path, focus: true } });
    };
    openDialog(
      <FormDialog
        width="xs"
        title={`Remove all of ${field.label}?`}
        action={{ label: 'Remove all', run, danger: true }}
      >
        <Typography>This removes {formatList(labels, 'and')}.</Typography>
      </FormDialog>,
    );
  };
  const holdsSeveral = parts.filter(([, part]) => Array.isArray(part) || isObject(part)).length > 1;
  return (
    <ToolButton label={`Remove ${field.label}`} onClick={holdsSeveral ? ask : remove}>
      <CloseIcon />
    </ToolButton>
  );
}
