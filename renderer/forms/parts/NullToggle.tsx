import { ToggleButton, Tooltip } from '@mui/material';
import type { ReactElement } from 'react';
import { blank } from '../../../schemas/fields/blank';
import { useForm, type FieldProps } from './form';

/** Shows whether a field holds null, which an empty box alone would not tell from its being absent. */
export function NullToggle({ field, value, path }: FieldProps): ReactElement {
  const form = useForm();
  const isNull = value === null;
  const otherwise = field.optional ? undefined : blank({ ...field, nullable: false });
  return (
    <Tooltip describeChild title={isNull ? `Take null out of ${field.label}` : `Set ${field.label} to null`}>
      <ToggleButton
        value="null"
        color="primary"
        aria-label={`${field.label} is null`}
        selected={isNull}
        onChange={() => form.set(path, isNull ? otherwise : null)}
        sx={{ px: 0.5, py: 0, height: 26, fontSize: 11, textTransform: 'none', border: 0 }}
      >
        null
      </ToggleButton>
    </Tooltip>
  );
}
