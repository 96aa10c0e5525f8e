import type { ReactElement } from 'react';
import { Picker, type PickerProps } from '../../ui/Picker';
import { FieldFrame } from '../parts/FieldFrame';
import { hasError, type FieldProps } from '../parts/form';

/** A field as a picker with a widget's own offers. Unlike `PickedField`, it stores nothing until a choice is made. */
export function PickerField({
  of,
  ...picker
}: { of: FieldProps } & Omit<PickerProps, 'label' | 'error'>): ReactElement {
  return (
    <FieldFrame {...of}>
      <Picker label={of.field.label} error={hasError(of.problems)} {...picker} />
    </FieldFrame>
  );
}
