import { Alert, Button, type AlertProps } from '@mui/material';
import type { ReactElement } from 'react';

interface Props extends Omit<AlertProps, 'action' | 'sx'> {
  /** The buttons at its end, each by its label. */
  actions?: Readonly<Record<string, () => void>>;
  sx?: object;
}

/** An alert that runs from edge to edge of the window or a pane. */
export function Banner({ actions, sx, ...alert }: Props): ReactElement {
  const buttons = Object.entries(actions ?? {}).map(([label, run]) => (
    <Button key={label} color="inherit" onClick={() => run()}>
      {label}
    </Button>
  ));
  return (
    <Alert {...alert} action={actions && buttons} sx={{ borderRadius: 0, py: 0, flex: 'none', ...sx }} />
  );
}
