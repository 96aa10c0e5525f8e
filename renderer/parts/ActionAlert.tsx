import { Alert, Button, type AlertProps } from '@mui/material';
import type { ReactElement } from 'react';

export interface ActionAlertProps extends Omit<AlertProps, 'action'> {
  /** The buttons at its end, each by its label. */
  actions?: Readonly<Record<string, () => void>>;
}

export function ActionAlert({ actions, ...alert }: ActionAlertProps): ReactElement {
  const buttons = Object.entries(actions ?? {}).map(([label, run]) => (
    <Button key={label} color="inherit" onClick={() => run()}>
      {label}
    </Button>
  ));
  return <Alert {...alert} action={actions && buttons} />;
}
