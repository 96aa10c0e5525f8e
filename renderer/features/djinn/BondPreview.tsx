import { Skeleton, Stack, Typography } from '@mui/material';
import { lazy, Suspense, type ReactElement } from 'react';
import { chainReport } from '../../../shared/game/djinn/chain-report';
import type { Entry } from '../../../shared/core/project/entry';
import { Aside } from '../../ui/Aside';
import { Previewed, usePreview } from '../../ui/Previewed';
import { Section } from '../../ui/Section';
import { useShowsWorkbench } from '../records/show-record';
import { Conclusions } from './Conclusions';
import { useStudy } from './parts/study';
import { NoStudy, StudyPicker } from './parts/StudyPicker';

const BondChart = lazy(async () => ({ default: (await import('./chart/BondChart')).BondChart }));
const CHART_HEIGHT = 190;

function Projection({
  djinnId,
  profile,
  hasChart,
}: {
  djinnId: string;
  profile: Entry;
  hasChart: boolean;
}): ReactElement {
  const result = usePreview((reader) => chainReport(reader, djinnId, profile), [djinnId, profile]);
  return (
    <Previewed result={result}>
      {(report) => (
        <Stack spacing={1.5}>
          {hasChart && (
            <Suspense fallback={<Skeleton variant="rounded" height={CHART_HEIGHT} />}>
              <BondChart report={report} profile={profile} height={CHART_HEIGHT} />
            </Suspense>
          )}
          <Conclusions report={report} />
        </Stack>
      )}
    </Previewed>
  );
}

/** The projection for the chain that a Djinn or an evolution is in, or for any chain under a profile. */
export function BondPreview({ entry }: { entry: Entry }): ReactElement {
  const study = useStudy(entry);
  const { djinnId, profile } = study;
  // The workbench has its own, larger chart and its own picker.
  const standsAlone = !useShowsWorkbench(entry);
  return (
    <Section
      title="Bond projection"
      aside={
        !standsAlone && (
          <Typography variant="caption" color="textSecondary" noWrap>
            {profile?.title}
          </Typography>
        )
      }
    >
      {djinnId !== undefined && profile ? (
        <Stack spacing={1.5} sx={{ mt: standsAlone ? 1.5 : 0 }}>
          {standsAlone && <StudyPicker entry={entry} study={study} />}
          <Projection
            key={`${djinnId} ${profile.handle}`}
            djinnId={djinnId}
            profile={profile}
            hasChart={standsAlone}
          />
        </Stack>
      ) : standsAlone ? (
        <NoStudy entry={entry} study={study} />
      ) : (
        <Aside>It appears once there is {profile ? 'a Djinn to follow' : 'a play profile'}.</Aside>
      )}
    </Section>
  );
}
