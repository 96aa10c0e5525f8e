import { Box, LinearProgress, Stack } from '@mui/material';
import { Suspense, type ReactElement } from 'react';
import { Panel } from 'react-resizable-panels';
import { pages } from '../features';
import { Tuner } from '../features/tuning/Tuner';
import { LinkBars } from '../linked/LinkBars';
import { useApp } from '../state/app-state';
import { EmptyState } from '../ui/EmptyState';
import { PanelBoundary } from '../ui/PanelBoundary';
import { COLUMN, Divider, Split } from '../ui/Split';
import { Banners } from './Banners';
import { ProblemsPanel } from './ProblemsPanel';
import { RecordScreen } from './RecordScreen';
import { Sidebar } from './Sidebar';
import { TopBar } from './TopBar';
import { usePictureChecks } from './use-picture-checks';
import { useRecentPlaces } from './use-recent-places';

function Screen(): ReactElement {
  useRecentPlaces();
  const route = useApp((state) => state.route);
  if (route.type === 'records') return <RecordScreen route={route} />;
  const page = pages.find(({ id }) => id === route.page);
  if (!page) return <EmptyState title="There is no such page" advice="Choose one from the sidebar." />;
  return (
    <PanelBoundary name={page.label} subject={route}>
      <Box component="main" aria-label={page.label} sx={{ ...COLUMN, bgcolor: 'background.paper' }}>
        <Suspense fallback={<LinearProgress aria-label="Loading" />}>
          <page.View argument={route.argument} />
        </Suspense>
      </Box>
    </PanelBoundary>
  );
}

export function Shell(): ReactElement {
  usePictureChecks();
  return (
    <Stack sx={{ height: '100%' }}>
      <PanelBoundary name="The toolbar">
        <TopBar />
      </PanelBoundary>
      <Banners />
      <Split id="shell">
        <Panel
          id="sidebar"
          defaultSize={176}
          minSize={48}
          maxSize={280}
          groupResizeBehavior="preserve-pixel-size"
          style={COLUMN}
        >
          <PanelBoundary name="The sidebar">
            <Sidebar />
          </PanelBoundary>
        </Panel>
        <Divider aria-label="Sidebar width" />
        <Panel id="work" style={COLUMN}>
          <Split id="work" orientation="vertical">
            <Panel id="screen" minSize={200} style={COLUMN}>
              <Screen />
            </Panel>
            <Divider aria-label="Problems height" />
            <Panel
              id="problems"
              defaultSize={innerHeight < 800 ? 112 : 152}
              minSize={32}
              groupResizeBehavior="preserve-pixel-size"
              style={COLUMN}
            >
              <PanelBoundary name="The problem list">
                <ProblemsPanel />
              </PanelBoundary>
            </Panel>
          </Split>
        </Panel>
      </Split>
      <PanelBoundary name="The notes on the game's files">
        <LinkBars />
        <Tuner />
      </PanelBoundary>
    </Stack>
  );
}
