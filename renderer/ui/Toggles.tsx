import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { ReactElement } from 'react';

interface Props<Value extends string> {
  label: string;
  value: Value;
  /** What each value's button reads. */
  options: Readonly<Record<Value, string>>;
  isDisabled?: (value: Value) => boolean;
  onChange: (value: Value) => void;
}

/** A row of buttons of which one is always pressed. */
export function Toggles<Value extends string>(props: Props<Value>): ReactElement {
  const { label, value, options, isDisabled, onChange } = props;
  return (
    <ToggleButtonGroup
      aria-label={label}
      value={value}
      exclusive
      sx={{ flex: 'none', maxWidth: '100%', flexWrap: 'wrap' }}
    >
      {(Object.keys(options) as Value[]).map((each) => (
        <ToggleButton key={each} value={each} disabled={isDisabled?.(each)} onClick={() => onChange(each)}>
          {options[each]}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
