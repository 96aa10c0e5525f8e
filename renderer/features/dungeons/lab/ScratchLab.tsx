import { Alert, Box, Button, Stack } from '@mui/material';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { fieldsOf, parsePlan } from '../../../../shared/game/dungeons/plans';
import { readBuildInput, type BuildPlan } from '../../../../shared/game/dungeons/read';
import { evaluateBuild } from '../../../../shared/rules';
import { openDialog } from '../../../state/app-state';
import { useSelected } from '../../../state/live';
import { goToKind } from '../../../state/navigation';
import { useKept } from '../../../state/use-kept';
import { EmptyState } from '../../../ui/EmptyState';
import { PageHeader } from '../../../ui/PageHeader';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { SidePane } from '../../../ui/SidePane';
import { NewRecordDialog } from '../../records/NewRecordDialog';
import { BuildFigures } from '../figures/BuildFigures';
import { Bench } from './Bench';
import { openLab } from '../../balance/open-lab';

function Figures({ plan }: { plan: BuildPlan }): ReactElement {
  const result = usePreview((reader) => evaluateBuild(readBuildInput(reader.lenient(), plan)), [plan]);
  return (
    <SidePane label="Preview" width="clamp(320px, 30%, 440px)">
      <Previewed result={result}>{(value) => <BuildFigures result={value} plan={plan} />}</Previewed>
    </SidePane>
  );
}

/** A build that exists only on screen until it is saved as one. */
export function ScratchLab({ argument }: { argument?: string }): ReactElement {
  const firstId = useSelected(
    ({ project: { catalog } }) => catalog.get(catalog.handlesOf('schematics')[0] ?? '')?.id,
  );
  const asked = useMemo(() => (argument === undefined ? undefined : parsePlan(argument)), [argument]);
  // Going off to change a synergy and coming back through the sidebar finds the board as it was.
  const [last, keep] = useKept<BuildPlan | undefined>('scratch build', undefined);
  const [onArrival] = useState(last);
  useEffect(() => {
    if (asked && asked !== last) keep(asked);
  });
  const plan = useMemo(
    () => asked ?? onArrival ?? { schematicId: firstId ?? '', placements: {} },
    [asked, onArrival, firstId],
  );
  if (firstId === undefined)
    return (
      <EmptyState
        title="No schematics yet"
        advice="A build fills the slots of a schematic, so make one first."
        action={{ label: 'Go to schematics', run: () => goToKind('schematics') }}
      />
    );
  return (
    <>
      <PageHeader title="Scratch lab" summary="Try anything: the project stays as it is. Back undoes a step.">
        <Button
          disabled={Object.keys(plan.placements).length === 0}
          onClick={() => openLab({ ...plan, placements: {} })}
        >
          Empty the board
        </Button>
        <Button
          variant="contained"
          onClick={() => openDialog(<NewRecordDialog kindName="builds" fields={fieldsOf(plan)} />)}
        >
          Save as build
        </Button>
      </PageHeader>
      {argument !== undefined && !asked && (
        <Alert severity="warning">This address does not hold a build, so it was passed over.</Alert>
      )}
      <Stack direction="row" sx={{ flex: 1, minHeight: 0 }}>
        <Box sx={{ flex: 1, minWidth: 0, p: 2, pb: 1, overflowY: 'auto' }}>
          <Bench title="Scratch build" plan={plan} onChange={openLab} />
        </Box>
        <Figures key={plan.schematicId} plan={plan} />
      </Stack>
    </>
  );
}
