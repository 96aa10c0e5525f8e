import { Button, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Entry } from '../../../../shared/core/project/entry';
import { FieldAt, FormScope } from '../../../forms/RecordFields';
import { RecordLink } from '../../../ui/RecordLink';
import { RecordPicker } from '../../../ui/RecordPicker';
import { Section } from '../../../ui/Section';
import { BeforeAfter } from '../parts/BeforeAfter';

interface Props {
  /** A Djinn or an evolution. */
  entry?: Entry;
  loose: Entry[];
  onConnect: (from: string, to: string) => void;
  onRemove: (evolution: string) => void;
}

const DJINN_FIELDS = ['name', 'element', 'tier'];
const EVOLUTION_FIELDS = [
  'sourceDjinnId',
  'targetDjinnId',
  'bondRequired',
  'storyFlag',
  'requiresPlayerChoice',
  'description',
];

export function ChainInspector({ entry, loose, onConnect, onRemove }: Props): ReactElement {
  if (!entry)
    return (
      <Stack spacing={2}>
        <Typography variant="body2" color="textSecondary">
          Drag from a Djinn's dot to another Djinn to make an evolution. Select a Djinn or an evolution to
          edit it here. Delete removes a selected evolution.
        </Typography>
        {loose.length > 0 && (
          <Section title="Not drawn: an end is missing">
            {loose.map(({ handle, id }) => (
              <div key={handle}>
                <RecordLink kind="evolutions" id={id} />
              </div>
            ))}
          </Section>
        )}
      </Stack>
    );
  const isDjinn = entry.kind.name === 'djinn';
  return (
    <Section
      title={entry.kind.singular}
      aside={
        <RecordLink kind={entry.kind.name} id={entry.id}>
          Open its bond chart
        </RecordLink>
      }
    >
      <FormScope handle={entry.handle}>
        <Stack spacing={2} sx={{ mt: 1.5 }}>
          {(isDjinn ? DJINN_FIELDS : EVOLUTION_FIELDS).map((key) => (
            <FieldAt key={key} path={[key]} />
          ))}
          {isDjinn ? (
            <RecordPicker
              label="Add an evolution into"
              placeholder="Pick a Djinn"
              kind="djinn"
              offers={(other) => other !== entry}
              onPick={(other) => onConnect(entry.handle, other.handle)}
            />
          ) : (
            <>
              <Button variant="outlined" color="error" onClick={() => onRemove(entry.handle)}>
                Delete this evolution
              </Button>
              <BeforeAfter evolution={entry} />
            </>
          )}
        </Stack>
      </FormScope>
    </Section>
  );
}
