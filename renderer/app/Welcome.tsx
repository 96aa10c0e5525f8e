import { Button, CircularProgress, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { RecentProjects } from '../features/projects/RecentProjects';
import icon from '../icon.svg';
import { MessageAlert } from '../parts/MessageAlert';
import { useApp } from '../state/app-state';
import { Section } from '../ui/Section';
import { runCommand } from './run-command';

export function Welcome(): ReactElement {
  const opening = useApp((state) => state.opening);
  const refusal = useApp((state) => state.refusal);
  return (
    <Stack
      component="main"
      spacing={3}
      sx={{
        width: 528,
        maxWidth: '100%',
        maxHeight: '100%',
        mx: 'auto',
        p: 3,
        pt: '14vh',
        overflowY: 'auto',
      }}
    >
      <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
        <img src={icon} alt="" width={48} />
        <div>
          <Typography variant="h4" component="h1" sx={{ fontWeight: 650 }}>
            Lorewright
          </Typography>
          <Typography color="textSecondary">Write, check and balance your game's content.</Typography>
        </div>
      </Stack>
      {opening ? (
        <Stack direction="row" spacing={1.5} role="status">
          <CircularProgress size={18} aria-label="Opening" />
          <span>Opening the project…</span>
        </Stack>
      ) : (
        <>
          {refusal && <MessageAlert severity="error" sx={{ overflowWrap: 'anywhere' }} text={refusal} />}
          <Stack direction="row" spacing={1}>
            <Button variant="contained" size="medium" onClick={() => runCommand('newProject')}>
              New project…
            </Button>
            <Button variant="outlined" size="medium" onClick={() => runCommand('openGame')}>
              Open a game…
            </Button>
            <Button variant="outlined" size="medium" onClick={() => runCommand('openProject')}>
              Open folder…
            </Button>
          </Stack>
          <Section title="Recent">
            <RecentProjects />
          </Section>
        </>
      )}
    </Stack>
  );
}
