import type { ReactElement } from 'react';
import { ActionAlert, type ActionAlertProps } from './ActionAlert';

/** An alert that runs from edge to edge of the window or a pane. */
export function Banner({ sx, ...alert }: Omit<ActionAlertProps, 'sx'> & { sx?: object }): ReactElement {
  return <ActionAlert {...alert} sx={{ borderRadius: 0, py: 0, flex: 'none', ...sx }} />;
}
