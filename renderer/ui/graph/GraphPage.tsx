import { Box, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { PageHeader } from '../PageHeader';

interface Props {
  title: string;
  summary: string;
  tools: ReactNode;
  inspector: ReactNode;
  children: ReactNode;
}

/** The frame of a page that is a graph: tools above, and what is selected at the right. */
export function GraphPage({ title, summary, tools, inspector, children }: Props): ReactElement {
  return (
    <>
      <PageHeader title={title} summary={summary}>
        {tools}
      </PageHeader>
      <Stack direction="row" sx={{ flex: 1, minHeight: 0 }}>
        {children}
        <Box
          component="aside"
          aria-label="Selection"
          sx={{
            width: 'clamp(260px, 27%, 440px)',
            flex: 'none',
            p: 1.5,
            overflowY: 'auto',
            borderLeft: 1,
            borderColor: 'divider',
          }}
        >
          {inspector}
        </Box>
      </Stack>
    </>
  );
}
