import { Box, Stack } from '@mui/material';
import { memo, type ReactElement } from 'react';
import type { Entry } from '../../../../shared/core/project/entry';
import { DeferredPreview } from '../../../state/live';
import { KEEPS_CHART_IN_SIGHT, useChartHeight } from '../../../ui/bench-chart';
import { BenchTabs } from '../../../ui/BenchTabs';
import { RecordPicker } from '../../../ui/RecordPicker';
import { showLowerTab, useChoices } from '../parts/study';
import { StudyPicker } from '../parts/StudyPicker';
import { GateTable } from './GateTable';
import { ProfileTable } from './ProfileTable';
import { SaveRecordView } from './SaveRecordView';
import { SpreadSettings } from './SpreadSettings';
import { StudyChart } from './StudyChart';

/** The boxes that tune the chart stand beside it where there is room, and otherwise under it. */
const LAYOUT = {
  ...KEEPS_CHART_IN_SIGHT,
  // The chart can stay in sight only within its parent, so the boxes around it make way.
  '& div:has([role="figure"])': { display: 'contents' },
  // A box that has made way cannot fade its last good values, so its children do.
  '& div:has(> [role="figure"]) > *': { filter: 'inherit' },
  // A table's headings stop at the foot of the chart, in place of sliding under it.
  '& th': {
    position: 'sticky',
    top: 'calc(var(--chart-height) - 16px)',
    zIndex: 1,
    bgcolor: 'background.paper',
  },
  '&:not(:has([role="figure"])) th': { position: 'static' },
  '@container (width >= 960px)': {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) minmax(560px, 46%)',
    columnGap: 3,
    alignItems: 'start',
    '& > div:has([role="figure"])': { display: 'block', position: 'sticky', top: 0 },
    '& [role="figure"]': { position: 'static' },
    '& th': { top: -16 },
  },
} as const;

const OverlayPicker = memo(function OverlayPicker({ profileId }: { profileId: string }): ReactElement {
  const overlayIds = useChoices((choices) => choices.overlayIds);
  return (
    <RecordPicker
      label="Lay a profile over"
      placeholder="Compare with…"
      kind="play-profiles"
      offers={({ id }) => id !== profileId && !overlayIds.includes(id)}
      onPick={({ id }) => useChoices.setState({ overlayIds: [...overlayIds, id] })}
    />
  );
});

export function BondPanel({
  entry,
  djinnId,
  profile,
}: {
  entry: Entry;
  djinnId: string;
  profile: Entry;
}): ReactElement {
  const { lowerTab } = useChoices();
  const chartHeight = useChartHeight();
  const subject = `${djinnId} ${profile.handle}`;
  return (
    <Box sx={[LAYOUT, { '--chart-height': `${chartHeight}px` }]}>
      <div>
        <div style={{ display: 'flex', gap: 8, marginBottom: 8 }}>
          <StudyPicker entry={entry} study={{ djinnId, profile }} />
          <OverlayPicker profileId={profile.id} />
        </div>
        <DeferredPreview>
          <StudyChart key={subject} djinnId={djinnId} profileHandle={profile.handle} />
        </DeferredPreview>
      </div>
      <BenchTabs
        label="Beside the chart"
        shown={lowerTab}
        onShow={showLowerTab}
        panels={{
          'Gates and profile': (
            <Stack spacing={1.5} sx={{ mt: -1.5 }}>
              <GateTable djinnId={djinnId} />
              <ProfileTable profile={profile} />
            </Stack>
          ),
          'Players vary': <SpreadSettings />,
          'Save record': <SaveRecordView key={subject} djinnId={djinnId} profile={profile} />,
        }}
      />
    </Box>
  );
}
