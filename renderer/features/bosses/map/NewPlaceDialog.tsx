import { TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { createPlace } from '../../../../shared/game/bosses/new-place';
import type { Handle } from '../../../../shared/core/store/draft';
import { closeDialog } from '../../../state/app-state';
import { useEntry, useWorkspace } from '../../../state/live';
import { goToPage } from '../../../state/navigation';
import { FormDialog } from '../../../ui/FormDialog';
import { RecordPicker } from '../../../ui/RecordPicker';
import { TermPicker } from '../../../ui/TermPicker';

interface Props {
  region: string;
  after?: Handle;
  onMade: (handle: Handle) => void;
}

export function NewPlaceDialog({ onMade, ...start }: Props): ReactElement {
  const workspace = useWorkspace();
  const [name, setName] = useState('');
  const [region, setRegion] = useState(start.region);
  const [afterHandle, setAfter] = useState(start.after);
  const after = useEntry(afterHandle);
  const plan = { name: name.trim(), region: region.trim(), after };
  const run = (): void => {
    onMade(
      workspace.transact(`New node ${plan.name}`, (transaction) =>
        createPlace(transaction, workspace.project, plan),
      ),
    );
    closeDialog();
    goToPage('map', plan.region);
  };
  return (
    <FormDialog
      title="New node"
      width="xs"
      action={{ label: 'Create', run, disabled: plan.name === '' || plan.region === '' }}
    >
      <TextField autoFocus label="Name" value={name} onChange={({ target }) => setName(target.value)} />
      <TermPicker
        label="Region"
        vocabulary="regions"
        value={region}
        helperText="Every node needs one. A new name starts a new region."
        onChange={setRegion}
      />
      <RecordPicker
        label="Comes after"
        kind="quest-nodes"
        chosen={after}
        none={{ label: 'Nothing', onPick: () => setAfter(undefined) }}
        helperText="That node gets a path to the new one, and opens it when cleared."
        onPick={({ handle }) => setAfter(handle)}
      />
    </FormDialog>
  );
}
