import { Box, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { createAbilityFor } from '../../../../shared/game/bosses/kit';
import type { Handle } from '../../../../shared/core/store/draft';
import { FieldGrid } from '../../../forms/parts/FieldFrame';
import { FieldAt, FormScope } from '../../../forms/RecordFields';
import { openDialog } from '../../../state/app-state';
import { useEntry, useWorkspace } from '../../../state/live';
import { FormDialog } from '../../../ui/FormDialog';
import { effectWidgets } from '../../dungeons/parts/EffectTypeField';
import { AbilityPreview } from './AbilityText';

/** Edits an ability's effects and behaviour without leaving its boss. */
export function AbilityDialog({ handle }: { handle: Handle }): ReactElement | null {
  const entry = useEntry(handle);
  if (!entry) return null;
  return (
    <FormDialog title={entry.title} width="md" cancelLabel="Done">
      <Box sx={{ position: 'sticky', top: 0, zIndex: 2, pb: 1, bgcolor: 'background.paper' }}>
        <AbilityPreview entry={entry} />
      </Box>
      <FormScope handle={handle} widgets={effectWidgets}>
        <FieldGrid>
          <FieldAt path={['effects']} />
          <FieldAt path={['behavior']} />
        </FieldGrid>
      </FormScope>
    </FormDialog>
  );
}

export function NewAbilityDialog({ boss }: { boss: Handle }): ReactElement | null {
  const workspace = useWorkspace();
  const owner = useEntry(boss);
  const [name, setName] = useState('');
  if (!owner) return null;
  const run = (): void => {
    const made = workspace.transact(`New ability ${name}`, (transaction) =>
      createAbilityFor(transaction, workspace.project, owner, name.trim()),
    );
    openDialog(<AbilityDialog handle={made} />);
  };
  return (
    <FormDialog
      title={`New ability for ${owner.title}`}
      width="xs"
      action={{ label: 'Create', run, disabled: name.trim() === '' }}
    >
      <TextField autoFocus label="Name" value={name} onChange={({ target }) => setName(target.value)} />
    </FormDialog>
  );
}
