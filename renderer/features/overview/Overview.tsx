import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useApp } from '../../state/app-state';
import { PageHeader } from '../../ui/PageHeader';
import { Broken, Contents, Expectations, SinceCommit, Untranslated, WhereYouWere } from './topics';

/** The screen that a project opens on. */
export function Overview(): ReactElement {
  return (
    <>
      <PageHeader title="Overview" summary={useApp(({ project }) => project?.root)} />
      <Box sx={{ flex: 1, overflowY: 'auto', p: 2, pb: 0 }}>
        <Box sx={{ columns: '300px 3', columnGap: 1.5 }}>
          <Contents />
          <WhereYouWere />
          <Broken />
          <Expectations />
          <SinceCommit />
          <Untranslated />
        </Box>
      </Box>
    </>
  );
}
