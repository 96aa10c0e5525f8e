import { IconButton, Tooltip } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  label: string;
  /** Replaces the label in the tooltip. */
  hint?: string;
  disabled?: boolean;
  onClick: () => void;
  children: ReactNode;
}

export function ToolButton({ label, hint = label, disabled, onClick, children }: Props): ReactElement {
  const button = (
    <IconButton aria-label={label} disabled={disabled} onClick={onClick}>
      {children}
    </IconButton>
  );
  return disabled ? (
    button
  ) : (
    <Tooltip title={hint} describeChild>
      {button}
    </Tooltip>
  );
}
