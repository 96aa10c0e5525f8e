import { Box, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { isComplete, readReportInput, reportDefaults } from '../../../shared/game/dungeons/balance/report';
import { ActionAlert } from '../../parts/ActionAlert';
import { goToKind } from '../../state/navigation';
import { EmptyState } from '../../ui/EmptyState';
import { PageHeader } from '../../ui/PageHeader';
import { Previewed, usePreview } from '../../ui/Previewed';
import { BestByKnowledge } from './BestByKnowledge';
import { Examples, Findings } from './Findings';
import { JobStatus } from '../../jobs/JobStatus';
import { TopBuilds } from './TopBuilds';
import { UnfinishedSynergies } from './UnfinishedSynergies';
import { useReport } from './use-report';

export function BalancePage(): ReactElement {
  const [seconds, setSeconds] = useState(reportDefaults.seconds);
  const input = usePreview(
    (reader) => readReportInput(reader.lenient(), { ...reportDefaults, seconds }),
    [seconds],
  );
  const isEmpty = input.ok && input.value.dungeons.schematics.length === 0;
  const { job, shown } = useReport(input.ok && !isEmpty ? input.value : undefined);
  const { progress } = job;
  if (isEmpty)
    return (
      <EmptyState
        title="Nothing to balance yet"
        advice="Add a schematic, some monsters and a synergy. This page then finds the best builds, and content that no player can see."
        action={{ label: 'Go to schematics', run: () => goToKind('schematics') }}
      />
    );
  return (
    <>
      <PageHeader title="Balance report" summary="What can be reached, and how strong builds get.">
        <Box sx={{ flex: '1 1 320px', minWidth: 0, minHeight: 32 }}>
          <JobStatus
            job={job}
            doing={progress?.doing ?? 'Starting the solver'}
            share={progress && progress.done / progress.of}
          />
        </Box>
      </PageHeader>
      <Box sx={{ overflowY: 'auto', p: 2 }}>
        <Previewed result={input}>
          {() =>
            shown && (
              <Stack spacing={3} aria-busy={job.state === 'running'}>
                <UnfinishedSynergies />
                {job.state === 'done' && !isComplete(shown.report) && (
                  <ActionAlert
                    severity="info"
                    actions={{ [`Allow ${seconds * 10} s`]: () => setSeconds(seconds * 10) }}
                  >
                    Some of this report is missing, or was not proved in its {seconds} s.
                  </ActionAlert>
                )}
                <Findings report={shown.report} isOld={shown.old.findings} />
                {shown.report.schematics.length > 0 && (
                  <BestByKnowledge schematics={shown.report.schematics} oldIds={shown.old.totals} />
                )}
                <TopBuilds schematics={shown.report.schematics} oldIds={shown.old.tops} />
                <Examples synergies={shown.report.synergies} isOld={shown.old.findings} />
              </Stack>
            )
          }
        </Previewed>
      </Box>
    </>
  );
}
