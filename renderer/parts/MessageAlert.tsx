import { Alert, type AlertProps } from '@mui/material';
import type { ReactElement } from 'react';
import { Message } from '../ui/Message';

/** An alert that holds one message, with its `quoted` parts as code. */
export function MessageAlert({ text, ...alert }: AlertProps & { text: string }): ReactElement {
  return (
    <Alert {...alert}>
      <Message text={text} />
    </Alert>
  );
}
