import { Checkbox, FormControlLabel } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  label: ReactNode;
  checked: boolean | undefined;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function TickBox({ checked = false, onChange, ...box }: Props): ReactElement {
  return (
    <FormControlLabel
      {...box}
      checked={checked}
      control={<Checkbox size="small" sx={{ p: 0.375 }} />}
      onChange={(_event, checked) => onChange(checked)}
      slotProps={{ typography: { variant: 'body2' } }}
      sx={{ flex: 'none', maxWidth: '100%', m: 0, mr: 1, gap: 0.25, overflowWrap: 'anywhere' }}
    />
  );
}
