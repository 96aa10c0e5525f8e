import { useRef, type ReactElement } from 'react';
import { choicesFor, termField, valueInWords } from '../../shared/tools/words/field-words';
import { useProject } from '../state/live';
import { Picker, type PickerProps } from './Picker';

interface Props extends Pick<PickerProps, 'label' | 'placeholder' | 'helperText' | 'hideLabel'> {
  vocabulary: string;
  value: string;
  onChange: (value: string) => void;
}

/** Picks a vocabulary's value or takes a new one, for a dialog that has no record yet. */
export function TermPicker({ vocabulary, value, onChange, ...box }: Props): ReactElement {
  const project = useProject();
  const field = termField(vocabulary);
  const beforeTyping = useRef(value);
  return (
    <Picker
      {...box}
      open
      text={valueInWords(project, field, value)}
      suggestions={() => choicesFor(project, field)}
      onType={(typed, isFirst) => {
        if (isFirst) beforeTyping.current = value;
        onChange(typed);
      }}
      onCancel={() => onChange(beforeTyping.current)}
      onPick={onChange}
    />
  );
}
