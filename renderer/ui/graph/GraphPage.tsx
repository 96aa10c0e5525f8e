import { Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { PageHeader } from '../PageHeader';
import { SidePane } from '../SidePane';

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
        <SidePane label="Selection" width="clamp(260px, 27%, 440px)">
          {inspector}
        </SidePane>
      </Stack>
    </>
  );
}
