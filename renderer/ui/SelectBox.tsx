import { MenuItem, TextField, type SxProps } from '@mui/material';
import type { ReactElement } from 'react';

type Option<Value> = readonly [value: Value, words: string];

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
  sx?: SxProps;
}

/** A drop-down list of a few options. The empty text is a value like any other. */
export function SelectBox<Value extends string | number>({
  options,
  onChange,
  ...box
}: Props<Value>): ReactElement {
  return (
    <TextField
      {...box}
      select
      slotProps={{ select: { displayEmpty: true } }}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {options.map(([value, words]) => (
        <MenuItem key={value} value={value}>
          {words}
        </MenuItem>
      ))}
    </TextField>
  );
}
