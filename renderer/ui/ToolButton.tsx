import { IconButton, Tooltip } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  label: string;
  /** Replaces the label in the tooltip. */
  hint?: string;
  disabled?: boolean;
  /** Every click of a quick series counts. Otherwise a double click acts once. */
  repeats?: boolean;
  onClick: () => void;
  children: ReactNode;
}

export function ToolButton({
  label,
  hint = label,
  disabled,
  repeats,
  onClick,
  children,
}: Props): ReactElement {
  const button = (
    <IconButton aria-label={label} disabled={disabled} data-repeats={repeats || undefined} onClick={onClick}>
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
