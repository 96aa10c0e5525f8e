import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';

interface Props {
  /** Says what is added, for those who cannot see the heading beside it. */
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function AddButton({ label, ...button }: Props): ReactElement {
  return (
    <Button startIcon={<AddIcon />} aria-label={label} {...button}>
      Add
    </Button>
  );
}
