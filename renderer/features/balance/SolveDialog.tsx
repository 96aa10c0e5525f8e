import { Alert, Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { TIERS } from '../../../schemas/kinds/synergies';
import { readDungeons } from '../../../shared/game/dungeons/solver/dungeons';
import type { Solution, SolveOptions } from '../../../shared/game/dungeons/balance/solve';
import { verdictOf } from '../../../shared/game/dungeons/balance/verdict';
import type { BuildPlan } from '../../../shared/game/dungeons/read';
import { optionInWords } from '../../../shared/core/labels/option-words';
import { useProject } from '../../state/live';
import { useKept } from '../../state/use-kept';
import { FormDialog } from '../../ui/FormDialog';
import { Previewed, usePreview } from '../../ui/Previewed';
import { JobStatus } from '../../jobs/JobStatus';
import { stillApplying } from './kept-options';
import { SolvedFigure } from './SolvedFigure';
import { SolveOptionsForm } from './SolveOptionsForm';
import { UnfinishedSynergies } from './UnfinishedSynergies';
import { useJob } from '../../jobs/use-job';

const FIRST_OPTIONS: SolveOptions = { seconds: 30 };

export interface SolveProps {
  plan: BuildPlan;
  onApply: (placements: Record<string, string>) => void;
}

function Answer({ solution, options }: { solution: Solution; options: SolveOptions }): ReactElement {
  const { build, proved } = solution;
  const project = useProject();
  const names = (kind: string, ids: readonly string[]): string =>
    ids.map((id) => project.catalog.titleOf(kind, id)).join(', ') || 'none';
  const verdict = verdictOf(
    solution,
    options,
    (kind, id) => project.catalog.titleOf(kind, id),
    optionInWords,
  );
  if (!build) {
    const advice = proved && ' Loosen an option, or check what the slots require.';
    return (
      <Alert severity="info">
        {verdict}
        {advice}
      </Alert>
    );
  }
  return (
    <Stack spacing={0.5}>
      <Typography variant="h6" component="div">
        Raw <SolvedFigure title="Best raw total" figure={build.raw} />, effective{' '}
        <SolvedFigure title="Best effective total" figure={build.effective} />
      </Typography>
      <Typography color={proved ? 'success' : 'warning'}>{verdict}</Typography>
      <Typography>Monsters: {names('monsters', Object.values(build.placements))}</Typography>
      <Typography color="textSecondary">Synergies: {names('synergies', build.active)}</Typography>
    </Stack>
  );
}

/** Solves on opening, and again with each change of an option. Each schematic keeps its options. */
export function SolveDialog({ plan, onApply, onClose }: SolveProps & { onClose: () => void }): ReactElement {
  const { schematicId } = plan;
  const [kept, setOptions] = useKept(`solve ${schematicId}`, FIRST_OPTIONS);
  const needsTiers = kept.tiers !== undefined && kept.tiers.length < TIERS.length;
  const read = usePreview(
    (reader) => readDungeons(reader.lenient(), { schematicId, needsTiers }),
    [schematicId, needsTiers],
  );
  // The form needs no tiers. Were an error in one to hide it, a kept filter could never be taken off.
  const untiered = usePreview((reader) => readDungeons(reader.lenient(), { schematicId }), [schematicId]);
  const dungeons = read.ok ? read.value : undefined;
  const schematic = dungeons?.schematics[0];
  const options = untiered.ok ? stillApplying(kept, plan, untiered.value) : kept;
  const job = useJob(
    'solve',
    dungeons &&
      schematic && {
        dungeons,
        schematic,
        options: { ...options, tiers: needsTiers ? options.tiers : undefined },
      },
  );
  const solution = job.state === 'done' ? job.result : job.progress;
  const use = (): void => {
    if (solution?.build) onApply(solution.build.placements);
    onClose();
  };
  return (
    <FormDialog
      title="Find the best build"
      onCancel={onClose}
      action={{ label: 'Use this build', run: use, disabled: !solution?.build }}
    >
      {untiered.ok && !read.ok && <Previewed result={read}>{() => null}</Previewed>}
      <Previewed result={untiered}>
        {(value) => <SolveOptionsForm plan={plan} dungeons={value} options={options} onChange={setOptions} />}
      </Previewed>
      <Box
        role="status"
        aria-label="Result"
        sx={{ minHeight: 130, display: 'grid', gap: 1, alignContent: 'start' }}
      >
        <JobStatus
          job={job}
          doing="Searching"
          share={solution?.build && solution.build.raw.value / (solution.bound || 1)}
        />
        <UnfinishedSynergies />
        {solution && <Answer solution={solution} options={options} />}
      </Box>
    </FormDialog>
  );
}
