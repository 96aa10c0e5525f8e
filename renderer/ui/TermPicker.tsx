import type { ReactElement } from 'react';
import { termsOf } from '../../shared/core/project/terms';
import { currentWorkspace } from '../state/app-state';
import { Picker, type PickerProps } from './Picker';

interface Props extends Pick<PickerProps, 'label' | 'placeholder' | 'helperText' | 'hideLabel'> {
  vocabulary: string;
  value: string;
  onChange: (value: string) => void;
}

/** Picks a vocabulary's value or takes a new one, for a dialog that has no record yet. */
export function TermPicker({ vocabulary, value, onChange, ...box }: Props): ReactElement {
  return (
    <Picker
      {...box}
      open
      text={value}
      suggestions={() => termsOf(currentWorkspace().project, vocabulary).map((term) => ({ value: term }))}
      onType={onChange}
      onPick={onChange}
    />
  );
}
