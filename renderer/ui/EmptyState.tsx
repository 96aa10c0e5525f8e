import { Button, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  /** What to do next. */
  advice: ReactNode;
  /** The button that does it. */
  action?: { label: string; run: () => void };
  children?: ReactNode;
}

export function EmptyState({ title, advice, action, children }: Props): ReactElement {
  return (
    <Stack sx={{ gap: 1, p: 3, m: 'auto', maxWidth: 440, alignItems: 'center', textAlign: 'center' }}>
      <Typography variant="subtitle2" component="p">
        {title}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {advice}
      </Typography>
      {action && (
        <Button variant="contained" onClick={action.run}>
          {action.label}
        </Button>
      )}
      {children}
    </Stack>
  );
}
