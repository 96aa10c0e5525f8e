import AddIcon from '@mui/icons-material/Add';
import { Alert, Box, Button, MenuItem, Stack, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { FieldOf } from '../../../../schemas/fields/descriptor';
import { formatPath, valueAt, type Json } from '../../../../schemas/base/json-value';
import { fieldAt } from '../../../../schemas/fields/walk';
import { synergies } from '../../../../schemas/kinds/synergies';
import { textAt } from '../../../../shared/base/json/loose';
import { switchVariant } from '../../../../shared/core/editing/values';
import { AXES, type Axis } from '../../../../shared/rules';
import { problemsAt, useForm } from '../../../forms/parts/form';
import { FieldAt } from '../../../forms/RecordFields';
import { useSelected } from '../../../state/live';
import { formatName } from '../../../ui/format';
import { ProblemNotes } from '../../../ui/ProblemNote';
import { memoDeep } from '../../../ui/memo-deep';

const CLAUSE = (synergies.field.fields.trigger as FieldOf<'list'>).item as FieldOf<'variants'>;
const TEST = fieldAt(CLAUSE, {}, ['test']) as FieldOf<'choice'>;
const TESTS = new Map(Object.entries(TEST.words ?? {}));

interface Props {
  index: number;
  clause: Json;
  /** Why the roster cannot satisfy it. */
  obstacle?: string;
}

/** The axes that a clause names, and a button for each of the others. */
function WhereEditor({ index, clause }: Props): ReactElement {
  const path = ['trigger', index, 'where'];
  // An axis stays on show once it has been used, so that its box does not vanish with its last value.
  const [opened, setOpened] = useState<readonly Axis[]>([]);
  const shown = AXES.filter(
    (axis) => opened.includes(axis) || valueAt(clause, ['where', axis]) !== undefined,
  );
  if (shown.length > opened.length) setOpened(shown);
  return (
    <Stack
      direction="row"
      data-path={formatPath(path)}
      sx={{ flexWrap: 'wrap', alignItems: 'flex-start', gap: '12px 8px' }}
    >
      {shown.map((axis) => (
        <Box key={axis} sx={{ flex: '1 1 180px', minWidth: 0 }}>
          <FieldAt path={[...path, axis]} />
        </Box>
      ))}
      <Box sx={{ mt: 0.5, '&:empty': { display: 'none' } }}>
        {AXES.filter((axis) => !shown.includes(axis)).map((axis) => (
          <Button
            key={axis}
            aria-label={`Match by ${axis}`}
            startIcon={<AddIcon />}
            onClick={() => setOpened([...opened, axis])}
            sx={{ '& .MuiButton-startIcon': { mr: 0.25 } }}
          >
            {formatName(axis)}
          </Button>
        ))}
      </Box>
    </Stack>
  );
}

function ClauseNotes({ index }: Pick<Props, 'index'>): ReactElement {
  const { handle } = useForm();
  const problems = useSelected(({ project }) => project.problemsOf(handle));
  const path = ['trigger', index];
  return (
    <ProblemNotes
      problems={[path, [...path, 'test'], [...path, 'where']].flatMap((each) => problemsAt(problems, each))}
    />
  );
}

export const ClauseEditor = memoDeep(function ClauseEditor(props: Props): ReactElement {
  const { index, clause, obstacle } = props;
  const form = useForm();
  const path = ['trigger', index];
  const test = textAt(clause, 'test') ?? '';
  return (
    <Stack sx={{ gap: 1.5 }}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 220px) 84px minmax(0, 140px)',
          alignItems: 'start',
          gap: 1,
        }}
      >
        <TextField
          select
          label="Holds when"
          data-path={formatPath([...path, 'test'])}
          value={TESTS.has(test) ? test : ''}
          error={!TESTS.has(test)}
          onChange={({ target }) =>
            form.reshape([...path, 'test'], (group) => switchVariant(CLAUSE, group, target.value))
          }
        >
          {Array.from(TESTS, ([value, label]) => (
            <MenuItem key={value} value={value}>
              {label}
            </MenuItem>
          ))}
        </TextField>
        <FieldAt path={[...path, 'min']} />
        <FieldAt path={[...path, 'axis']} />
      </Box>
      {(test === 'count' || test === 'all') && <WhereEditor {...props} />}
      <Box sx={{ mt: -1, '&:empty': { display: 'none' } }}>
        <ClauseNotes index={index} />
      </Box>
      {obstacle && (
        <Alert severity="warning" role="status" sx={{ py: 0 }}>
          {obstacle}
        </Alert>
      )}
    </Stack>
  );
});
