import TuneIcon from '@mui/icons-material/Tune';
import { Alert, AlertTitle, Button, LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Entry } from '../../../shared/core/project/entry';
import { withSlotLabels } from '../../../shared/game/dungeons/sentences';
import { describeSubject, type Subject } from '../../../shared/tools/expectations/subject';
import { useProject } from '../../state/live';
import { openTuning } from '../../state/tuning';
import { Breakdown } from '../../ui/Breakdown';
import { Message } from '../../ui/Message';
import { RecordLink } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';
import { useTitled } from '../balance/SolvedFigure';
import { useOutcomes, outcomeInWords } from './outcomes';

const MOST_OTHERS = 20;

export function ExpectationPreview({ entry }: { entry: Entry }): ReactElement {
  const outcomes = useOutcomes();
  const titled = useTitled();
  const project = useProject();
  const subject = entry.value?.subject as Subject | undefined;
  const outcome = outcomes.get(entry.handle);
  const others = [...outcomes.values()].filter((each) => each.state === 'failing' && each !== outcome);
  return (
    <Stack spacing={2}>
      {!outcome || outcome.state === 'checking' ? (
        <LinearProgress aria-label="Checking" />
      ) : (
        <>
          <Alert role="status" severity={outcome.state === 'passing' ? 'success' : 'error'}>
            <AlertTitle>{outcome.state === 'passing' ? 'Passing' : 'Failing'}</AlertTitle>
            <Message text={outcomeInWords(outcome)} />
          </Alert>
          {subject && outcome.state === 'failing' && outcome.measure.type === 'value' && (
            <Button
              variant="outlined"
              startIcon={<TuneIcon />}
              onClick={() => openTuning(subject, outcome.trial)}
            >
              Tune…
            </Button>
          )}
          {subject && outcome.measure.type === 'value' && outcome.measure.figure && (
            <Breakdown
              figure={withSlotLabels(titled(outcome.measure.figure))}
              title={describeSubject(project, subject, true)}
              unit=""
            />
          )}
        </>
      )}
      {others.length > 0 && (
        <Section title={`Others failing: ${others.length}`}>
          {others.slice(0, MOST_OTHERS).map(({ trial }) => (
            <Typography key={trial.entry.handle}>
              <RecordLink kind={entry.kind.name} id={trial.entry.id} />
            </Typography>
          ))}
        </Section>
      )}
    </Stack>
  );
}
